---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=94ae884c77377115
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a way to merge tickets from the same requester through the API.\",\"constraints\":[\"Should work from the API first, we''ll do the UI later.\"]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=46a9edc416182f04
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"api\"], \"dropped\": [{\"id\": \"relation.undo\", \"reason\": \"Repeats duplicates.undo\"}], \"precedent\": \"\", \"terms\": [\"ticket\", \"merge\", \"message\", \"requester\", \"assignee\", \"status\", \"organization\", \"inbound\"], \"decisions\": [{\"id\": \"merge.requesters\", \"title\": \"Tickets from different requesters\", \"kind\": \"choice\", \"question\": \"Can tickets from different people be merged?\", \"options\": [{\"id\": \"refuse\", \"label\": \"Cannot be merged\", \"consequence\": \"Nothing leaks; one person''s two addresses stay separate\", \"prunes\": []}, {\"id\": \"allow\", \"label\": \"Merge within one organization\", \"consequence\": \"Both get replies and may see each other''s messages\", \"prunes\": []}], \"recommend\": \"refuse\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Requesters\", \"why\": \"A merge could show one customer''s conversation to another.\", \"terms\": [\"requester\", \"customer\", \"email\", \"cc\"], \"requires\": []}, {\"id\": \"merge.fields\", \"title\": \"Assignee, status and priority\", \"kind\": \"choice\", \"question\": \"Whose values win when the tickets differ?\", \"options\": [{\"id\": \"urgent\", \"label\": \"Target''s assignee, most urgent state\", \"consequence\": \"Stays open if either was; earliest deadline holds\", \"prunes\": []}, {\"id\": \"target\", \"label\": \"All from the target ticket\", \"consequence\": \"Predictable, but can bury an open, urgent request\", \"prunes\": []}], \"recommend\": \"urgent\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"assignee\", \"priority\", \"status\", \"sla\"], \"requires\": []}, {\"id\": \"merge.late_replies\", \"title\": \"Replies to the merged ticket\", \"kind\": \"choice\", \"question\": \"What happens when someone replies to the old ticket?\", \"options\": [{\"id\": \"forward\", \"label\": \"Land on the surviving ticket\", \"consequence\": \"The conversation stays in one place\", \"prunes\": []}, {\"id\": \"refuse\", \"label\": \"Are refused with a pointer\", \"consequence\": \"The sender must resend to the surviving ticket\", \"prunes\": []}], \"recommend\": \"forward\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"inbound\", \"reply\", \"thread\", \"message_id\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=b9e161cc4400167a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"merge.source_listing\", \"title\": \"In the v1 ticket list, a merged ticket is\", \"kind\": \"choice\", \"question\": \"How should the merged-away ticket appear to customers'' scripts, given that v1 responses must keep their shape?\", \"options\": [{\"id\": \"closed\", \"label\": \"Listed as CLOSED\", \"consequence\": \"Scripts still find it; new merge columns stay out of responses\", \"prunes\": []}, {\"id\": \"hidden\", \"label\": \"Left out\", \"consequence\": \"Looks deleted to scripts; new merge columns stay out of responses\", \"prunes\": []}], \"recommend\": \"closed\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"Old ticket\", \"why\": \"The list returns raw rows, so a new column or status reaches customers'' scripts.\", \"terms\": [\"findMany\", \"deletedAt\", \"Status\"], \"requires\": []}], \"verdicts\": [{\"id\": \"merge.source_listing\", \"cite\": [{\"n\": 28, \"quote\": \"const skip = Number(req.query.offset ?? 0);\"}, {\"n\": 18, \"quote\": \"tickets.post(\\\"/\\\"\"}], \"value\": \"List and create return whole Ticket rows, so any new column would change the v1 response\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 23, \"quote\": \"Every query must be scoped by `organizationId`\"}], \"value\": \"Scope every query by organizationId; validate bodies with zod; do not change the shape of /api/v1 responses; run pnpm test and pnpm typecheck\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.authorization\", \"cite\": [{\"n\": 19, \"quote\": \"requireAdmin\"}, {\"n\": 24, \"quote\": \"requireUser, tickets\"}], \"value\": \"requireUser and requireAdmin middleware, with queries scoped by organizationId\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"duplicates.who\", \"cite\": [{\"n\": 19, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}], \"value\": \"Deleting a ticket is admin-only; any signed-in user can list and create\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"today.models\", \"cite\": [{\"n\": 14, \"quote\": \"model Organization\"}, {\"n\": 22, \"quote\": \"model Ticket\"}], \"value\": \"Organization, User and Ticket\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.auth\", \"cite\": [{\"n\": 26, \"quote\": \"import jwt from \\\"jsonwebtoken\\\"\"}, {\"n\": 24, \"quote\": \"requireUser\"}], \"value\": \"JWTs, through the requireUser middleware\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a13838c29656f04e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"refuse\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
