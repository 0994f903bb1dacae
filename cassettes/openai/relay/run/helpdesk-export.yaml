---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=739bc4a6f56eeceb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"export.content\",\"header\":\"Export what\",\"text\":\"What should a customer''s export contain?\",\"why\":\"The wrong scope means a useless report or exposing too much data.\",\"options\":[{\"id\":\"list\",\"label\":\"The ticket list, as filtered\",\"consequence\":\"Every page of tickets matching the filters on screen\"},{\"id\":\"personal\",\"label\":\"Everything about the signed-in person\",\"consequence\":\"Answers personal data requests; goes beyond tickets\"},{\"id\":\"all\",\"label\":\"All the org''s data, admins only\",\"consequence\":\"A full dump for analysis or moving; very sensitive\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=271ff3ed96383c2f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"timing.again\",\"reason\":\"No recurring condition or alert is involved\"},{\"id\":\"display.gaps\",\"reason\":\"Raw ticket rows, nothing is charted or aggregated\"}],\"precedent\":\"\",\"terms\":[\"ticket\",\"organization\",\"export\",\"csv\",\"comment\",\"custom_field\",\"assignee\",\"status\"],\"decisions\":[{\"id\":\"export.ticket_depth\",\"title\":\"Each exported ticket includes\",\"kind\":\"choice\",\"question\":\"Should the export hold only ticket fields, or the conversation too?\",\"options\":[{\"id\":\"fields\",\"label\":\"One row of ticket fields\",\"consequence\":\"Ready for spreadsheets and reporting; no message text\",\"prunes\":[]},{\"id\":\"conversation\",\"label\":\"Fields and public replies\",\"consequence\":\"Fuller record, but much larger files with more personal data\",\"prunes\":[]}],\"recommend\":\"fields\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"ticket\",\"comment\",\"message\",\"internal\",\"custom_field\"],\"requires\":[]},{\"id\":\"export.entry\",\"title\":\"Customers start an export from\",\"kind\":\"choice\",\"question\":\"Do customers export by hand, or pull tickets into reporting tools automatically?\",\"options\":[{\"id\":\"button\",\"label\":\"A button in the app\",\"consequence\":\"Anyone can use it; each report needs a manual download\",\"prunes\":[]},{\"id\":\"api\",\"label\":\"An API endpoint\",\"consequence\":\"Reporting tools can automate it; customers need a developer\",\"prunes\":[]},{\"id\":\"both\",\"label\":\"Both\",\"consequence\":\"Covers both uses, with a public interface to maintain\",\"prunes\":[]}],\"recommend\":\"button\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tickets\",\"api\",\"token\",\"download\"],\"requires\":[]},{\"id\":\"export.file_access\",\"title\":\"Finished files are available to\",\"kind\":\"choice\",\"question\":\"Who can download a finished export, and for how long?\",\"options\":[{\"id\":\"requester\",\"label\":\"The signed-in requester, for a week\",\"consequence\":\"Forwarded links leak nothing; old files are deleted\",\"prunes\":[]},{\"id\":\"link\",\"label\":\"Anyone with an expiring link\",\"consequence\":\"Easy to share, but a leaked link exposes the tickets\",\"prunes\":[]}],\"recommend\":\"requester\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"download\",\"signed_url\",\"expires\",\"storage\"],\"requires\":[{\"id\":\"export.delivery\",\"options\":[\"background\"]}]},{\"id\":\"tickets.visibility\",\"title\":\"Ticket visibility within an org\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"ticket\",\"role\",\"policy\",\"organization_id\"],\"requires\":[]},{\"id\":\"stack.file_storage\",\"title\":\"Generated files are stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"storage\",\"s3\",\"bucket\",\"attachment\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=675df01c62a41846
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"export.deleted_tickets\",\"title\":\"Soft-deleted tickets are\",\"kind\":\"choice\",\"question\":\"Should the export include tickets that have been deleted?\",\"options\":[{\"id\":\"exclude\",\"label\":\"Left out\",\"consequence\":\"The export must filter on deletedAt being null.\",\"prunes\":[]},{\"id\":\"include\",\"label\":\"Included and marked\",\"consequence\":\"Reports cover all history, but deleted content reappears.\",\"prunes\":[]}],\"recommend\":\"exclude\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Deleted\",\"why\":\"A query scoped only by organization would also return deleted tickets.\",\"terms\":[\"deletedAt\",\"Ticket\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"export.deleted_tickets\",\"cite\":[{\"n\":7,\"quote\":\"model Ticket {\"}],\"value\":\"Ticket has a nullable deletedAt column\",\"options\":[\"exclude\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":19,\"quote\":\"organizationId Int\"},{\"n\":18,\"quote\":\"organizationId Int\"}],\"value\":\"a required organizationId on tickets and users\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"export.ticket_depth\",\"cite\":[{\"n\":7,\"quote\":\"model Ticket {\"}],\"value\":\"Ticket holds a subject and one body; its listed fields include no replies\",\"options\":[\"fields\"],\"settles\":false,\"differs\":[]},{\"id\":\"export.delivery\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"a BullMQ queue already exists for mail\",\"options\":[\"background\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=76ae88d70272a374
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=3bf7da35ea69c0d9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a ticket export for customers'' reporting, for organization admins only.\",\"constraints\":[\"Some of the bigger orgs have around 300k tickets so it can''t just fall over on those\"]}\n"},"finish_reason":"stop"}]}'
