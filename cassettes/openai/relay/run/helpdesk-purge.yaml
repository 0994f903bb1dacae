---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=eeb0542ff89d41e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"ticket\", \"message\", \"attachment\", \"closed_at\", \"organization\", \"retention\", \"purge\", \"customer\"], \"decisions\": [{\"id\": \"retention.policy_scope\", \"title\": \"The retention period is set\", \"kind\": \"choice\", \"question\": \"Does one retention period apply to every customer?\", \"options\": [{\"id\": \"global\", \"label\": \"Once for everyone\", \"consequence\": \"One rule; customers cannot keep records longer\", \"prunes\": []}, {\"id\": \"per_org\", \"label\": \"Per organization, with a default\", \"consequence\": \"Honours differing contracts; adds a setting\", \"prunes\": []}], \"recommend\": \"global\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"organization\", \"tenant\", \"settings\", \"retention\"], \"requires\": []}, {\"id\": \"retention.legal_hold\", \"title\": \"Tickets under legal hold\", \"kind\": \"choice\", \"question\": \"Should staff be able to protect particular tickets from clean-up?\", \"options\": [{\"id\": \"hold\", \"label\": \"Kept by a hold flag\", \"consequence\": \"Disputed conversations survive until the hold is lifted\", \"prunes\": []}, {\"id\": \"none\", \"label\": \"No holds\", \"consequence\": \"Simpler, but evidence in a dispute may be erased\", \"prunes\": []}], \"recommend\": \"hold\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"legal_hold\", \"dispute\", \"ticket\"], \"requires\": []}, {\"id\": \"retention.ticket_copies\", \"title\": \"Ticket content stored outside the database\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"attachment\", \"storage\", \"search_index\", \"raw_email\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=40266cc334ff739d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"retention.period\", \"header\": \"Keep for\", \"text\": \"How long should tickets be kept before they are cleaned out?\", \"why\": \"Tickets deleted too early are gone, and legal may need some kept.\", \"options\": [{\"id\": \"setting\", \"label\": \"Configurable, off until set\", \"consequence\": \"No tickets are removed until someone sets a period\"}, {\"id\": \"quarter\", \"label\": \"90 days\", \"consequence\": \"Frees the most space; only recent conversations remain\"}, {\"id\": \"year\", \"label\": \"One year\", \"consequence\": \"Keeps a year of customer history; frees less space\"}]}, {\"id\": \"retention.action\", \"header\": \"Old tickets\", \"text\": \"What should happen to tickets once they are too old?\", \"why\": \"Only archiving can be undone, but it may not satisfy legal.\", \"options\": [{\"id\": \"archive\", \"label\": \"Archive them\", \"consequence\": \"Can be restored, but you still hold the customer conversations\"}, {\"id\": \"delete\", \"label\": \"Delete them for good\", \"consequence\": \"Frees the space; only a backup can undo a mistake\"}, {\"id\": \"anonymize\", \"label\": \"Strip personal details\", \"consequence\": \"Ticket counts survive; customers'' details are gone for good\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c9b8e08d782cf330
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"retention.soft_deleted\", \"title\": \"Tickets that admins already deleted are\", \"kind\": \"choice\", \"question\": \"When should the clean-up remove tickets that admins deleted but that are still in the database?\", \"options\": [{\"id\": \"same\", \"label\": \"Cleaned out after the same period\", \"consequence\": \"One rule, applied to deleted tickets whatever their status\", \"prunes\": []}, {\"id\": \"sooner\", \"label\": \"Cleaned out 30 days after deletion\", \"consequence\": \"Frees space sooner; less time to recover a mistake\", \"prunes\": []}], \"recommend\": \"same\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"Deleted ones\", \"why\": \"Deleting leaves status unchanged, so a closed-only clean-up would keep some forever.\", \"terms\": [\"deletedAt\", \"status\"], \"requires\": []}], \"verdicts\": [{\"id\": \"retention.soft_deleted\", \"cite\": [{\"n\": 15, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}], \"value\": \"Deleting only sets deletedAt; the body, requester email and status stay\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"retention.existing\", \"cite\": [{\"n\": 15, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}, {\"n\": 6, \"quote\": \"ADD COLUMN `deletedAt`\"}], \"value\": \"Admins can soft-delete a ticket, which keeps the row and frees no space\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"today.models\", \"cite\": [{\"n\": 12, \"quote\": \"model Organization\"}, {\"n\": 21, \"quote\": \"model Ticket\"}], \"value\": \"Organization, User and Ticket\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"retention.ticket_copies\", \"cite\": [{\"n\": 14, \"quote\": \"tickets.post(\\\"/\\\"\"}, {\"n\": 2, \"quote\": \"import { Queue } from \\\"bullmq\\\"\"}], \"value\": \"Mail jobs in Redis carry the requester''s email and ticket number, and the queue sets no removal of finished jobs\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=4bdf6789df7d9359
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ec2e6c4f4dc4990e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"delete\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=0dec19a2a908afa6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Set up an automatic cleanup that permanently deletes tickets after two years, the same for every organization.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
