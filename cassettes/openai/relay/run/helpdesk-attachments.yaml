---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=df417b07b7d4b53a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"attachment\",\"comment\",\"reply\",\"internal\",\"requester\",\"agent\",\"inbound\"],\"decisions\":[{\"id\":\"attachments.parent\",\"title\":\"Files attach to\",\"kind\":\"choice\",\"question\":\"Do files belong to the ticket as a whole or also to its individual replies?\",\"options\":[{\"id\":\"messages\",\"label\":\"The ticket and its replies\",\"consequence\":\"Files appear in context and share their reply''s visibility\",\"prunes\":[]},{\"id\":\"ticket\",\"label\":\"The ticket only\",\"consequence\":\"One file list, shown to everyone who sees the ticket\",\"prunes\":[]}],\"recommend\":\"messages\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"ticket\",\"comment\",\"reply\",\"internal\"],\"requires\":[]},{\"id\":\"attachments.uploaders\",\"title\":\"Files can be added by\",\"kind\":\"choice\",\"question\":\"Who may attach files to a ticket?\",\"options\":[{\"id\":\"participants\",\"label\":\"Anyone who can write on the ticket\",\"consequence\":\"Requesters can send screenshots; outside files reach staff\",\"prunes\":[]},{\"id\":\"staff\",\"label\":\"Staff only\",\"consequence\":\"Requesters must send their files another way\",\"prunes\":[]}],\"recommend\":\"participants\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"requester\",\"agent\",\"role\",\"permission\"],\"requires\":[]},{\"id\":\"attachments.removal\",\"title\":\"Files can be removed by\",\"kind\":\"choice\",\"question\":\"Who may remove an attachment once it is posted?\",\"options\":[{\"id\":\"uploader_staff\",\"label\":\"The uploader and staff\",\"consequence\":\"A sensitive file sent by mistake can be withdrawn\",\"prunes\":[]},{\"id\":\"staff\",\"label\":\"Staff only\",\"consequence\":\"Requesters must ask to have a file removed\",\"prunes\":[]},{\"id\":\"nobody\",\"label\":\"Nobody\",\"consequence\":\"The record stays complete, mistakes included\",\"prunes\":[]}],\"recommend\":\"uploader_staff\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"delete\",\"author\",\"permission\"],\"requires\":[]},{\"id\":\"today.ticket_channels\",\"title\":\"Ways tickets and replies arrive today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbound\",\"mailbox\",\"imap\",\"create_ticket\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=24e1d645c7152f5a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"attachments.api_shape\",\"title\":\"Attachments appear in the API through\",\"kind\":\"choice\",\"question\":\"How should attachments be exposed, given that /api/v1 responses must keep their shape?\",\"options\":[{\"id\":\"separate\",\"label\":\"Their own endpoints\",\"consequence\":\"Ticket responses stay the same; listing files takes another call\",\"prunes\":[]},{\"id\":\"versioned\",\"label\":\"Ticket responses in a new API version\",\"consequence\":\"Files come with the ticket; two versions to maintain\",\"prunes\":[]}],\"recommend\":\"separate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"API shape\",\"why\":\"Customers'' scripts depend on the current responses.\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"attachments.api_shape\",\"cite\":[{\"n\":10,\"quote\":\"Every query must be scoped\"}],\"value\":\"the written rules forbid changing the shape of /api/v1 responses\",\"options\":[\"separate\"],\"settles\":false,\"differs\":[]},{\"id\":\"uploads.storage\",\"cite\":[{\"n\":4,\"quote\":\"app = \\\"helpdesk\\\"\"}],\"value\":\"the app runs on Fly.io, where local files do not last without a volume\",\"options\":[\"object\"],\"settles\":false,\"differs\":[]},{\"id\":\"uploads.access\",\"cite\":[{\"n\":10,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"the written rules scope every query to an organization\",\"options\":[\"private\"],\"settles\":false,\"differs\":[]},{\"id\":\"uploads.cleanup\",\"cite\":[{\"n\":3,\"quote\":\"ADD COLUMN `deletedAt`\"}],\"value\":\"tickets have a deletedAt column; a soft delete would not cascade to attachments\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"attachments.uploaders\",\"cite\":[{\"n\":12,\"quote\":\"enum Role\"},{\"n\":8,\"quote\":\"requesterEmail String\"}],\"value\":\"the only roles are ADMIN and AGENT; a ticket''s requester is stored as an email address\",\"options\":[\"staff\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=009e08b052a23962
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"uploads.storage\",\"header\":\"Storage\",\"text\":\"Where should ticket attachments be kept?\",\"why\":\"Attachments are slow to move later, and a container''s disk is lost on each deploy.\",\"options\":[{\"id\":\"object\",\"label\":\"Object storage such as S3\",\"consequence\":\"Works with many servers; needs a bucket and credentials\"},{\"id\":\"disk\",\"label\":\"The server''s disk\",\"consequence\":\"No extra service; needs a lasting volume and backups\"},{\"id\":\"database\",\"label\":\"The database\",\"consequence\":\"Backed up with the tickets; only for small attachments\"}]},{\"id\":\"uploads.access\",\"header\":\"File access\",\"text\":\"Who can open a ticket''s attachments?\",\"why\":\"A public link to an attachment cannot be taken back once shared.\",\"options\":[{\"id\":\"private\",\"label\":\"Only those who can see the ticket\",\"consequence\":\"Each download is checked, or uses a link that expires\"},{\"id\":\"public\",\"label\":\"Anyone with the link\",\"consequence\":\"Simple and cacheable; a forwarded link opens for anyone\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ddfb9742eca4db89
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"object\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=fccfe683f20e1d40
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add file attachments to tickets, with the files stored in a private S3 bucket.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
