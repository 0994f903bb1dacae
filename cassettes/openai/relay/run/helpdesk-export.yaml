---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=029458df90560348
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"timing.again\",\"reason\":\"No recurring condition or alert\"}],\"precedent\":\"\",\"terms\":[\"ticket\",\"organization\",\"export\",\"csv\",\"comment\",\"assignee\",\"status\"],\"decisions\":[{\"id\":\"export.conversations\",\"title\":\"Ticket conversations\",\"kind\":\"choice\",\"question\":\"Should the export include messages as well as ticket details?\",\"options\":[{\"id\":\"omit\",\"label\":\"Left out\",\"consequence\":\"One row per ticket, ready for reporting\",\"prunes\":[]},{\"id\":\"public\",\"label\":\"Public replies in a second file\",\"consequence\":\"Fuller record, but much larger and more sensitive\",\"prunes\":[]}],\"recommend\":\"omit\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"comment\",\"message\",\"reply\",\"internal\"],\"requires\":[]},{\"id\":\"export.retrieval\",\"title\":\"Finished exports are fetched by\",\"kind\":\"choice\",\"question\":\"How does someone get a finished export file?\",\"options\":[{\"id\":\"signed_in\",\"label\":\"A signed-in download, kept a week\",\"consequence\":\"Only the requester can fetch it; old files are removed\",\"prunes\":[]},{\"id\":\"link\",\"label\":\"An expiring emailed link\",\"consequence\":\"Easy to share, but anyone holding it gets the tickets\",\"prunes\":[]}],\"recommend\":\"signed_in\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"download\",\"signed_url\",\"expires\"],\"requires\":[{\"id\":\"export.delivery\",\"options\":[\"background\"]}]},{\"id\":\"stack.storage\",\"title\":\"Files are stored with\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"storage\",\"s3\",\"bucket\",\"attachment\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=a37317c41324097c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"export.deleted\",\"title\":\"Soft-deleted tickets are\",\"kind\":\"choice\",\"question\":\"Should tickets with deletedAt set appear in the export?\",\"options\":[{\"id\":\"omit\",\"label\":\"Left out\",\"consequence\":\"Deleted tickets do not resurface in customers'' reports\",\"prunes\":[]},{\"id\":\"marked\",\"label\":\"Included and marked\",\"consequence\":\"Complete history, but deleted content is handed out\",\"prunes\":[]}],\"recommend\":\"omit\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Deleted\",\"why\":\"A query scoped only by organization would include deleted tickets.\",\"terms\":[\"deletedAt\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"export.deleted\",\"cite\":[{\"n\":6,\"quote\":\"ADD COLUMN `deletedAt`\"}],\"value\":\"tickets have a nullable deletedAt column\",\"options\":[\"omit\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":11,\"quote\":\"model Ticket {\"},{\"n\":13,\"quote\":\"assignee User?\"}],\"value\":\"a required organizationId on each ticket\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.references\",\"cite\":[{\"n\":13,\"quote\":\"@relation(fields: [assigneeId], references: [id])\"},{\"n\":12,\"quote\":\"model Organization {\"}],\"value\":\"a ticket has one organization and an optional assignee; an organization has users and tickets\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"export.delivery\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"},{\"n\":19,\"quote\":\"internal_port = 3000\"}],\"value\":\"BullMQ is available, but web runs on at least 3 machines, so a job''s file would need shared storage\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"export.conversations\",\"reason\":\"Ticket has a body but no messages relation\"},{\"id\":\"display.gaps\",\"reason\":\"Rows are exported, not aggregated\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=507cc363acb24f66
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add an export that lets customers get their tickets out for reporting.\",\"constraints\":[\"Some of the bigger orgs have around 300k tickets so it can''t just fall over on those.\"]}"},"finish_reason":"stop"}]}'
