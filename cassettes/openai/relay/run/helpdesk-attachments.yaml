---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=fccfe683f20e1d40
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add file attachments to tickets, with the files stored in a private S3 bucket.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=9ae7a70416202434
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"attachment\",\"comment\",\"reply\",\"upload\",\"internal\"],\"decisions\":[{\"id\":\"attachments.parent\",\"title\":\"Files attach to\",\"kind\":\"choice\",\"question\":\"Do files belong to the ticket as a whole or to individual replies too?\",\"options\":[{\"id\":\"messages\",\"label\":\"The ticket and its replies\",\"consequence\":\"Files appear in context and share their reply''s visibility\",\"prunes\":[]},{\"id\":\"ticket\",\"label\":\"The ticket only\",\"consequence\":\"One file list, seen by everyone who sees the ticket\",\"prunes\":[]}],\"recommend\":\"messages\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"ticket\",\"comment\",\"reply\",\"internal\"],\"requires\":[]},{\"id\":\"attachments.removal\",\"title\":\"Attachments can be removed by\",\"kind\":\"choice\",\"question\":\"Who may remove a file from a ticket?\",\"options\":[{\"id\":\"uploader\",\"label\":\"The uploader and staff\",\"consequence\":\"People can withdraw a file sent by mistake\",\"prunes\":[]},{\"id\":\"staff\",\"label\":\"Staff only\",\"consequence\":\"The record stays intact; requesters must ask for removal\",\"prunes\":[]}],\"recommend\":\"uploader\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"agent\",\"author\",\"delete\"],\"requires\":[]},{\"id\":\"attachments.intake\",\"title\":\"Tickets and replies arrive through\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbound\",\"mailbox\",\"imap\",\"create_ticket\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=80ba8c6b5be49e97
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"attachments.api\",\"title\":\"The API exposes attachments through\",\"kind\":\"choice\",\"question\":\"How should the API expose attachments, given that /api/v1 responses must keep their shape?\",\"options\":[{\"id\":\"separate\",\"label\":\"New attachment endpoints\",\"consequence\":\"Ticket responses stay unchanged; listing files takes another call\",\"prunes\":[]},{\"id\":\"version\",\"label\":\"Ticket responses in a new API version\",\"consequence\":\"Files come inline, but two versions need maintaining\",\"prunes\":[]}],\"recommend\":\"separate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"API shape\",\"why\":\"Customers'' scripts depend on the current responses.\",\"terms\":[\"api/v1\",\"Ticket\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"attachments.api\",\"cite\":[{\"n\":14,\"quote\":\"Every query must be scoped by\"}],\"value\":\"the written rules forbid changing the shape of an /api/v1 response\",\"options\":[\"separate\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":14,\"quote\":\"Every query must be scoped by\"}],\"value\":\"scope every query by organizationId; validate request bodies with zod; do not change the shape of /api/v1 responses; run pnpm test and pnpm typecheck\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"uploads.storage\",\"cite\":[{\"n\":3,\"quote\":\"app = \\\"helpdesk\\\"\"}],\"value\":\"the app runs on Fly.io, where a machine''s disk is lost on deploy unless a volume is mounted\",\"options\":[\"object\"],\"settles\":false,\"differs\":[]},{\"id\":\"uploads.access\",\"cite\":[{\"n\":14,\"quote\":\"Every query must be scoped by\"}],\"value\":\"tickets belong to an organization, and every query must be scoped to it\",\"options\":[\"private\"],\"settles\":false,\"differs\":[]},{\"id\":\"uploads.cleanup\",\"cite\":[{\"n\":7,\"quote\":\"ADD COLUMN `deletedAt`\"}],\"value\":\"tickets have a deletedAt column; a soft delete would not cascade to attachments\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"attachments.removal\",\"cite\":[{\"n\":16,\"quote\":\"enum Role\"},{\"n\":12,\"quote\":\"model Ticket\"}],\"value\":\"the only roles are ADMIN and AGENT; a ticket records its requester as an email address\",\"options\":[\"staff\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=106ae8fc54d380af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"uploads.storage\",\"header\":\"Storage\",\"text\":\"Where should ticket attachments be stored?\",\"why\":\"Attachments are slow to move later, and a container''s disk is lost on each deploy.\",\"options\":[{\"id\":\"object\",\"label\":\"Object storage, such as S3\",\"consequence\":\"Works with many servers; needs a bucket and credentials\"},{\"id\":\"disk\",\"label\":\"The server''s disk\",\"consequence\":\"No extra service; needs a lasting volume and backups\"},{\"id\":\"database\",\"label\":\"The database\",\"consequence\":\"Backed up with the tickets; only suits small attachments\"}]},{\"id\":\"uploads.access\",\"header\":\"File access\",\"text\":\"Who can open a ticket''s attachments?\",\"why\":\"A public link to an attachment can''t be taken back once shared.\",\"options\":[{\"id\":\"private\",\"label\":\"Only people who can see the ticket\",\"consequence\":\"Each download is checked, or uses a link that expires\"},{\"id\":\"public\",\"label\":\"Anyone with the link\",\"consequence\":\"Simple and cacheable, but a forwarded link works for anyone\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=24061a127426fe46
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"object\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
