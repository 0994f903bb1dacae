---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=507cc363acb24f66
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add an export that lets customers get their tickets out for reporting.\",\"constraints\":[\"Some of the bigger orgs have around 300k tickets so it can''t just fall over on those.\"]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=2f1a3379e103827e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"timing.again\", \"reason\": \"Nothing fires on a condition\"}, {\"id\": \"display.gaps\", \"reason\": \"Missing values are just empty cells\"}, {\"id\": \"export.back\", \"reason\": \"For reporting, not re-import\"}, {\"id\": \"export.files\", \"reason\": \"Reporting needs rows, not attachments\"}], \"precedent\": \"\", \"terms\": [\"Ticket\", \"Organization\", \"Comment\", \"assignee\", \"status\", \"custom_field\", \"csv\", \"export\"], \"decisions\": [{\"id\": \"export.who\", \"title\": \"Who may export\", \"kind\": \"choice\", \"question\": \"Who in an organization may export its tickets?\", \"options\": [{\"id\": \"admins\", \"label\": \"Org admins only\", \"consequence\": \"Bulk customer data stays with a few trusted people\", \"prunes\": []}, {\"id\": \"viewers\", \"label\": \"Anyone, for tickets they can see\", \"consequence\": \"Self-service reporting, but any member can take data in bulk\", \"prunes\": []}], \"recommend\": \"admins\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"role\", \"admin\", \"permission\", \"organization_id\"], \"requires\": []}, {\"id\": \"export.content\", \"title\": \"Each export contains\", \"kind\": \"choice\", \"question\": \"Should the export hold ticket fields only, or the conversations too?\", \"options\": [{\"id\": \"fields\", \"label\": \"One row of fields per ticket\", \"consequence\": \"Ready for spreadsheets; no replies or internal notes\", \"prunes\": []}, {\"id\": \"threads\", \"label\": \"Fields and conversations\", \"consequence\": \"Complete, but far larger and more sensitive\", \"prunes\": []}], \"recommend\": \"fields\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"Ticket\", \"Comment\", \"internal\", \"custom_field\"], \"requires\": []}, {\"id\": \"export.filters\", \"title\": \"Narrowing the export\", \"kind\": \"choice\", \"question\": \"Can customers filter which tickets are exported?\", \"options\": [{\"id\": \"filters\", \"label\": \"List filters and a date range\", \"consequence\": \"Monthly reports fetch only the tickets they need\", \"prunes\": []}, {\"id\": \"everything\", \"label\": \"Always every ticket\", \"consequence\": \"Simpler, but large orgs pull 300k rows each time\", \"prunes\": []}], \"recommend\": \"filters\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"filter\", \"created_at\", \"status\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=d768daa53d3b469e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"export.deleted\", \"title\": \"Deleted tickets are\", \"kind\": \"choice\", \"question\": \"Should the export include tickets that admins deleted?\", \"options\": [{\"id\": \"omit\", \"label\": \"Left out\", \"consequence\": \"Deleted content does not resurface in reports\", \"prunes\": []}, {\"id\": \"include\", \"label\": \"Included and marked\", \"consequence\": \"Complete totals, but exposes deleted content\", \"prunes\": []}], \"recommend\": \"omit\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"Deleted\", \"why\": \"Deleted tickets stay in the table, so a plain query would export them.\", \"terms\": [\"deletedAt\"], \"requires\": []}], \"verdicts\": [{\"id\": \"export.deleted\", \"cite\": [{\"n\": 17, \"quote\": \"tickets.delete(\\\"/:id\\\", requireAdmin\"}], \"value\": \"Deleting a ticket only sets deletedAt\", \"options\": [\"omit\"], \"settles\": false, \"differs\": []}, {\"id\": \"today.ownership\", \"cite\": [{\"n\": 23, \"quote\": \"organizationId Int\"}, {\"n\": 21, \"quote\": \"Every query must be scoped by `organizationId`\"}], \"value\": \"organizationId on each ticket\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.models\", \"cite\": [{\"n\": 12, \"quote\": \"model Ticket\"}, {\"n\": 13, \"quote\": \"model Organization\"}], \"value\": \"Organization, User and Ticket\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.references\", \"cite\": [{\"n\": 14, \"quote\": \"assignee User? @relation\"}], \"value\": \"A ticket belongs to an Organization and has an optional User as assignee\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"export.who\", \"cite\": [{\"n\": 24, \"quote\": \"enum Role\"}, {\"n\": 17, \"quote\": \"requireAdmin\"}], \"value\": \"Roles are ADMIN and AGENT; requireAdmin already guards deletion\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"export.content\", \"reason\": \"The request names the organization''s tickets; export.filters and export.who cover the rest\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=739bc4a6f56eeceb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"export.content\", \"header\": \"Export what\", \"text\": \"What should a customer''s export contain?\", \"why\": \"A ticket report, a personal copy and a full dump are different builds.\", \"options\": [{\"id\": \"list\", \"label\": \"The ticket list, as filtered\", \"consequence\": \"Every page of the tickets they see on screen\"}, {\"id\": \"personal\", \"label\": \"Everything about the signed-in person\", \"consequence\": \"Suits personal data requests rather than reporting\"}, {\"id\": \"all\", \"label\": \"All their organization''s data, for admins\", \"consequence\": \"A full dump for analysis or moving; very sensitive\"}]}]}"},"finish_reason":"stop"}]}'
