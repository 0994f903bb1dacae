---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=21e1463b5e3315bc&input=eeb0542ff89d41e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"schedule\"], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"ticket\", \"message\", \"attachment\", \"status\", \"closed\", \"deletedAt\", \"organization\"], \"decisions\": [{\"id\": \"retention.scope\", \"title\": \"The retention period applies\", \"kind\": \"choice\", \"question\": \"Should one period cover all tickets, or can it differ by organization?\", \"options\": [{\"id\": \"global\", \"label\": \"One period for every organization\", \"consequence\": \"One policy for legal; no contract exceptions\", \"prunes\": []}, {\"id\": \"override\", \"label\": \"A default with per-organization overrides\", \"consequence\": \"Fits differing contracts; one more setting to manage\", \"prunes\": []}], \"recommend\": \"global\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"organization\", \"tenant\", \"settings\"], \"requires\": []}, {\"id\": \"retention.hold\", \"title\": \"Legal holds\", \"kind\": \"choice\", \"question\": \"How should tickets under dispute be kept from the clean-up?\", \"options\": [{\"id\": \"flag\", \"label\": \"A per-ticket hold flag that admins set\", \"consequence\": \"Evidence survives while the rest is cleaned up\", \"prunes\": []}, {\"id\": \"pause\", \"label\": \"A switch that pauses the whole clean-up\", \"consequence\": \"Less to build; one dispute keeps everything\", \"prunes\": []}], \"recommend\": \"flag\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"hold\", \"legal\", \"ticket\"], \"requires\": []}, {\"id\": \"tickets.timestamps\", \"title\": \"Close, activity and deletion times on tickets\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"closedAt\", \"updatedAt\", \"deletedAt\", \"createdAt\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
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
        body: operation=adjudicate&instruction=401c72ce95468a91&input=932bfa0e0d2806dc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"retention.soft_deleted\", \"title\": \"Tickets that admins already deleted\", \"kind\": \"choice\", \"question\": \"Deleted tickets keep their full text; when should the clean-up remove them?\", \"options\": [{\"id\": \"same\", \"label\": \"After the same retention period, whatever their status\", \"consequence\": \"One rule; deleted text stays until then\", \"prunes\": []}, {\"id\": \"sooner\", \"label\": \"30 days after deletion\", \"consequence\": \"Frees space sooner; shorter window to recover mistakes\", \"prunes\": []}], \"recommend\": \"same\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"Deleted\", \"why\": \"Deleting leaves the status as is, so a closed-only clean-up would miss these.\", \"terms\": [\"deletedAt\", \"status\"], \"requires\": []}], \"verdicts\": [{\"id\": \"retention.soft_deleted\", \"cite\": [{\"n\": 14, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}], \"value\": \"deleting only sets deletedAt, leaving text and status in place\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"tickets.timestamps\", \"cite\": [{\"n\": 21, \"quote\": \"createdAt DateTime @default(now())\"}, {\"n\": 22, \"quote\": \"deletedAt DateTime?\"}], \"value\": \"only createdAt and deletedAt; no close or last-activity time\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"retention.age\", \"cite\": [{\"n\": 21, \"quote\": \"createdAt DateTime @default(now())\"}], \"value\": \"existing tickets have no close or activity time to count from\", \"options\": [\"created\"], \"settles\": false, \"differs\": []}, {\"id\": \"retention.action\", \"cite\": [{\"n\": 14, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}], \"value\": \"today''s delete is a soft delete, which frees no space and keeps the conversation\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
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
