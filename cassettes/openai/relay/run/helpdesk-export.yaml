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
        body: operation=expand&instruction=00033525ff2c5ac9&input=81bfd320f0543b2b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"timing.again\",\"reason\":\"No recurring condition or alert\"},{\"id\":\"display.gaps\",\"reason\":\"Raw tickets are exported; nothing is aggregated\"}],\"precedent\":\"\",\"terms\":[\"Ticket\",\"organization\",\"export\",\"csv\",\"comment\",\"assignee\",\"status\",\"cursor\"],\"decisions\":[{\"id\":\"tickets.export_content\",\"title\":\"Each exported ticket includes\",\"kind\":\"choice\",\"question\":\"Should the export hold only ticket fields, or the conversations too?\",\"options\":[{\"id\":\"fields\",\"label\":\"Ticket fields only\",\"consequence\":\"One row per ticket, ready for reporting\",\"prunes\":[]},{\"id\":\"conversation\",\"label\":\"Fields and public replies\",\"consequence\":\"Much larger, with more personal data; internal notes stay out\",\"prunes\":[]}],\"recommend\":\"fields\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"Ticket\",\"comment\",\"message\",\"internal\"],\"requires\":[]},{\"id\":\"tickets.export_entry\",\"title\":\"Customers get the export from\",\"kind\":\"choice\",\"question\":\"Will customers export by hand, or pull tickets from their reporting tools?\",\"options\":[{\"id\":\"button\",\"label\":\"A button in the app\",\"consequence\":\"Self-service download, repeated by hand for each report\",\"prunes\":[]},{\"id\":\"api\",\"label\":\"A documented API endpoint\",\"consequence\":\"Can be automated, but needs a developer\",\"prunes\":[]},{\"id\":\"both\",\"label\":\"Both\",\"consequence\":\"Serves both uses, with a public contract to maintain\",\"prunes\":[]}],\"recommend\":\"button\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tickets\",\"router\",\"api\",\"download\"],\"requires\":[]},{\"id\":\"tickets.hidden_today\",\"title\":\"Deleted or hidden tickets are marked by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"deletedAt\",\"deleted_at\",\"archived\",\"spam\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=328be76c8723032b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"tickets.hidden_today\",\"cite\":[{\"n\":23,\"quote\":\"deletedAt DateTime?\"},{\"n\":16,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"}],\"value\":\"a deletedAt timestamp; deleted rows stay in the table, so queries must filter them out\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":11,\"quote\":\"model Ticket\"},{\"n\":15,\"quote\":\"tickets.post(\\\"/\\\"\"}],\"value\":\"Ticket.organizationId, taken from the signed-in user\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.references\",\"cite\":[{\"n\":13,\"quote\":\"assignee User? @relation\"}],\"value\":\"each Ticket has an Organization and an optional assignee User\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"export.extent\",\"cite\":[{\"n\":12,\"quote\":\"model Organization\"},{\"n\":20,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"the caller''s organization, to which tickets belong directly\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"tickets.export_content\",\"cite\":[{\"n\":11,\"quote\":\"model Ticket\"},{\"n\":13,\"quote\":\"assignee User?\"}],\"value\":\"Ticket has a subject and a single body, with no relation to replies\",\"options\":[\"fields\"],\"settles\":false,\"differs\":[]},{\"id\":\"export.fields\",\"cite\":[{\"n\":16,\"quote\":\"requireAdmin\"},{\"n\":11,\"quote\":\"model Ticket\"}],\"value\":\"requireAdmin already guards deletion; tickets hold requester emails and message bodies\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.export_entry\",\"cite\":[{\"n\":19,\"quote\":\"customers'' scripts depend on it\"},{\"n\":7,\"quote\":\"<!doctype html>\"}],\"value\":\"customers already script against /api/v1, and there is also an inbox page\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
