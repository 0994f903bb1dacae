---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=106ae8fc54d380af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"uploads.storage\",\"header\":\"Storage\",\"text\":\"Where should ticket attachments be stored?\",\"why\":\"Attachments are slow to move later, and a container''s disk is lost on each deploy.\",\"options\":[{\"id\":\"object\",\"label\":\"Object storage, such as S3\",\"consequence\":\"Works with many servers; needs a bucket and credentials\"},{\"id\":\"disk\",\"label\":\"The server''s disk\",\"consequence\":\"No extra service; needs a lasting volume and backups\"},{\"id\":\"database\",\"label\":\"The database\",\"consequence\":\"Backed up with the tickets; only suits small attachments\"}]},{\"id\":\"uploads.access\",\"header\":\"File access\",\"text\":\"Who can open a ticket''s attachments?\",\"why\":\"A public link to an attachment can''t be taken back once shared.\",\"options\":[{\"id\":\"private\",\"label\":\"Only people who can see the ticket\",\"consequence\":\"Each download is checked, or uses a link that expires\"},{\"id\":\"public\",\"label\":\"Anyone with the link\",\"consequence\":\"Simple and cacheable, but a forwarded link works for anyone\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=24061a127426fe46
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"object\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3939166b0cfea66e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"Ticket\", \"attachment\", \"Comment\", \"reply\", \"upload\", \"internal\", \"inbound_email\"], \"decisions\": [{\"id\": \"attachments.parent\", \"title\": \"Files attach to\", \"kind\": \"choice\", \"question\": \"Do files belong to the ticket as a whole, or also to individual replies?\", \"options\": [{\"id\": \"ticket\", \"label\": \"The ticket only\", \"consequence\": \"One file list, visible to everyone who sees the ticket\", \"prunes\": []}, {\"id\": \"replies\", \"label\": \"The ticket and its replies\", \"consequence\": \"Files appear in the conversation and inherit each reply''s visibility\", \"prunes\": []}], \"recommend\": \"ticket\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"Ticket\", \"Comment\", \"reply\", \"internal\"], \"requires\": []}, {\"id\": \"attachments.who\", \"title\": \"Who may add and remove files\", \"kind\": \"choice\", \"question\": \"Who may attach files to a ticket and remove them?\", \"options\": [{\"id\": \"participants\", \"label\": \"Anyone who can reply; uploader or staff removes\", \"consequence\": \"Requesters can send screenshots and take back mistakes\", \"prunes\": []}, {\"id\": \"staff\", \"label\": \"Staff only\", \"consequence\": \"No untrusted uploads, but requesters cannot send files\", \"prunes\": []}], \"recommend\": \"participants\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"requester\", \"agent\", \"role\", \"permission\"], \"requires\": []}, {\"id\": \"tickets.channels\", \"title\": \"Ways tickets and replies arrive today\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"inbound_email\", \"mailbox\", \"create_ticket\", \"TicketForm\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=48e7a864741610b8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"uploads.access\", \"cite\": [{\"n\": 17, \"quote\": \"Every query must be scoped by `organizationId`\"}], \"value\": \"private to the ticket''s organization, as every query must be\", \"options\": [\"private\"], \"settles\": true, \"differs\": []}, {\"id\": \"uploads.storage\", \"cite\": [{\"n\": 3, \"quote\": \"app = \\\"helpdesk\\\"\"}], \"value\": \"runs on Fly.io, where machines don''t share a disk\", \"options\": [\"object\"], \"settles\": false, \"differs\": []}, {\"id\": \"uploads.cleanup\", \"cite\": [{\"n\": 7, \"quote\": \"ADD COLUMN `deletedAt`\"}], \"value\": \"tickets have a deletedAt column; a soft delete would not cascade to files\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"attachments.parent\", \"cite\": [{\"n\": 13, \"quote\": \"model Ticket {\"}], \"value\": \"Ticket has no relation to replies\", \"options\": [\"ticket\"], \"settles\": false, \"differs\": []}, {\"id\": \"attachments.who\", \"cite\": [{\"n\": 19, \"quote\": \"enum Role\"}, {\"n\": 14, \"quote\": \"requesterEmail String\"}], \"value\": \"the only roles are ADMIN and AGENT; a requester is just an email address\", \"options\": [\"staff\"], \"settles\": false, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 17, \"quote\": \"Every query must be scoped by `organizationId`\"}], \"value\": \"scope every query by organizationId, validate bodies with zod, and don''t change /api/v1 response shapes\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"objectstore.old\", \"reason\": \"Attachments are new; no files to migrate\"}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=793b626d428a9576
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"private\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=3bc90ebba49e3ce5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Add file attachments to tickets, stored in a private S3 bucket and accessible only to agents of the ticket''s organization through short-lived links.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
