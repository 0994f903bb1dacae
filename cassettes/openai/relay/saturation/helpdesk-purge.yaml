---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d418df0824d7a698
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=eeb0542ff89d41e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"ticket\", \"message\", \"comment\", \"attachment\", \"closed_at\", \"status\", \"organization\", \"purge\"], \"decisions\": [{\"id\": \"retention.scope\", \"title\": \"Retention period applies\", \"kind\": \"choice\", \"question\": \"Does one period apply to every customer, or can it differ by organization?\", \"options\": [{\"id\": \"global\", \"label\": \"To everyone alike\", \"consequence\": \"One rule, even where a contract promises longer\", \"prunes\": []}, {\"id\": \"per_org\", \"label\": \"By default, with per-organization overrides\", \"consequence\": \"Honours differing contracts, with one more setting to manage\", \"prunes\": []}], \"recommend\": \"global\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"organization\", \"tenant\", \"plan\", \"retention\"], \"requires\": []}, {\"id\": \"retention.legal_hold\", \"title\": \"Legal holds\", \"kind\": \"choice\", \"question\": \"Does legal need a way to keep particular tickets or customers out of the clean-up?\", \"options\": [{\"id\": \"hold\", \"label\": \"A hold flag blocks removal\", \"consequence\": \"Disputed conversations survive until the hold is lifted\", \"prunes\": []}, {\"id\": \"none\", \"label\": \"No holds\", \"consequence\": \"Simpler, but evidence in a dispute can be destroyed\", \"prunes\": []}], \"recommend\": \"hold\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"legal_hold\", \"hold\", \"dispute\"], \"requires\": []}, {\"id\": \"tickets.external_copies\", \"title\": \"Ticket content stored outside the database\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"attachment\", \"storage\", \"search_index\", \"backup\"], \"requires\": []}, {\"id\": \"tickets.lifecycle\", \"title\": \"Ticket statuses and reopening\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"status\", \"closed_at\", \"resolved\", \"reopen\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b594bdb8db3d5ffe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"ticket\", \"conversation\", \"message\", \"attachment\", \"closed_at\", \"purge\"], \"decisions\": [{\"id\": \"tickets.late_reply\", \"title\": \"Handling of replies to a ticket that no longer exists\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"inbound\", \"in_reply_to\", \"message_id\", \"ticket_id\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e3192aa2d0602845
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [], \"decisions\": [], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=59a723d3227fae8d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"retention.soft_deleted\", \"title\": \"Tickets admins already deleted\", \"kind\": \"choice\", \"question\": \"Deleted tickets stay in the database; when should they be cleaned out?\", \"options\": [{\"id\": \"same\", \"label\": \"After the same period, whatever their status\", \"consequence\": \"One rule, which also catches tickets deleted while open\", \"prunes\": []}, {\"id\": \"sooner\", \"label\": \"30 days after deletion\", \"consequence\": \"Frees space sooner, with less time to recover mistakes\", \"prunes\": []}], \"recommend\": \"same\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"Deleted ones\", \"why\": \"Cleaning only closed tickets would keep deleted open ones forever.\", \"terms\": [\"deletedAt\"], \"requires\": []}], \"verdicts\": [{\"id\": \"retention.soft_deleted\", \"cite\": [{\"n\": 17, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}], \"value\": \"deleting a ticket only sets deletedAt, leaving its content and status\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"tickets.lifecycle\", \"cite\": [{\"n\": 23, \"quote\": \"enum Status {\"}, {\"n\": 25, \"quote\": \"model Ticket {\"}], \"value\": \"OPEN (default), PENDING and CLOSED\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"tickets.external_copies\", \"cite\": [{\"n\": 16, \"quote\": \"tickets.post(\\\"/\\\"\"}], \"value\": \"mail queue jobs carry the requester''s email and ticket number\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e0440157a641721e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
