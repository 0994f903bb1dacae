---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=63c180a915bb81a4&input=e754b7b8619d3af7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"message\",\"comment\",\"attachment\",\"status\",\"closed\",\"purge\",\"cron\"],\"decisions\":[{\"id\":\"retention.policy_scope\",\"title\":\"Retention policy scope\",\"kind\":\"choice\",\"question\":\"Is the retention policy the same for everyone or set per customer organization?\",\"options\":[{\"id\":\"global\",\"label\":\"One period for all tickets\",\"consequence\":\"Simple to enforce; no room for differing contracts\",\"prunes\":[]},{\"id\":\"per_org\",\"label\":\"A default with per-organization overrides\",\"consequence\":\"Fits differing contracts; adds a setting to manage\",\"prunes\":[]}],\"recommend\":\"global\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"organization\",\"tenant\",\"retention\",\"settings\"],\"requires\":[]},{\"id\":\"retention.legal_hold\",\"title\":\"Legal hold\",\"kind\":\"choice\",\"question\":\"Should a legal hold be able to keep specific tickets past the cutoff?\",\"options\":[{\"id\":\"flag\",\"label\":\"A per-ticket hold flag that the clean-up skips\",\"consequence\":\"Preserves disputed conversations; someone must set and clear holds\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No holds; pause the whole job if needed\",\"consequence\":\"Less to build; one dispute halts all clean-up\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"hold\",\"legal\",\"dispute\",\"preserve\"],\"requires\":[]},{\"id\":\"retention.failure\",\"title\":\"Failed clean-up retries\",\"kind\":\"choice\",\"question\":\"What happens when a ticket or its files cannot be cleaned out?\",\"options\":[{\"id\":\"next_run\",\"label\":\"Skip, report and retry each run until removed\",\"consequence\":\"The rest proceeds; failed tickets briefly outlive the cutoff\",\"prunes\":[]},{\"id\":\"halt\",\"label\":\"Stop the run and alert\",\"consequence\":\"Someone checks first; one bad ticket blocks the rest\",\"prunes\":[]}],\"recommend\":\"next_run\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"retry\",\"attempts\",\"batch\",\"transaction\"],\"requires\":[]},{\"id\":\"stack.file_storage\",\"title\":\"File storage\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"upload\",\"storage\",\"bucket\",\"s3\"],\"requires\":[]},{\"id\":\"today.soft_delete\",\"title\":\"Soft deletion today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"deleted_at\",\"deletedAt\",\"soft_delete\",\"archived\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]},{\"id\":\"retention.what\",\"span\":\"old tickets\",\"options\":[]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=aa42ec11ec6fa5e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.period\",\"header\":\"Keep for\",\"text\":\"How long should tickets be kept before they are cleaned out?\",\"why\":\"Tickets removed too early are gone, and legal may need some kept.\",\"options\":[{\"id\":\"setting\",\"label\":\"A setting, off until set\",\"consequence\":\"No tickets are removed until someone enters a period\"},{\"id\":\"quarter\",\"label\":\"90 days\",\"consequence\":\"Frees the most space; only recent conversations remain\"},{\"id\":\"year\",\"label\":\"One year\",\"consequence\":\"Keeps a year of conversations; frees less space\"}]},{\"id\":\"retention.action\",\"header\":\"Old tickets\",\"text\":\"What should happen to tickets once they are too old?\",\"why\":\"Deleting can''t be undone, but archiving may not satisfy legal.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archive them\",\"consequence\":\"Can be restored, but you still hold the conversations\"},{\"id\":\"delete\",\"label\":\"Delete them for good\",\"consequence\":\"Frees the space; undoing a mistake needs a backup\"},{\"id\":\"anonymize\",\"label\":\"Strip personal details\",\"consequence\":\"Ticket counts survive; customers'' details are gone for good\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=cac5bb88c8f677b8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"today.soft_delete\",\"cite\":[{\"n\":17,\"quote\":\"deletedAt DateTime?\"},{\"n\":6,\"quote\":\"ADD COLUMN `deletedAt`\"}],\"value\":\"a nullable deletedAt on Ticket; setting it keeps the row and its text\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"retention.age\",\"cite\":[{\"n\":12,\"quote\":\"model Ticket\"},{\"n\":17,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have createdAt and deletedAt, but no closing or last-activity date\",\"options\":[\"created\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.exempt\",\"cite\":[{\"n\":11,\"quote\":\"enum Status\"}],\"value\":\"status separates OPEN and PENDING tickets from CLOSED ones\",\"options\":[\"in_use\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ is used for mail and can run repeating jobs\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"retention.policy_scope\",\"cite\":[{\"n\":16,\"quote\":\"model Organization\"}],\"value\":\"tickets belong to organizations, which have no settings fields\",\"options\":[\"global\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":15,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"scope every query by organizationId, and do not change the shape of a /api/v1 response\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ab16af2474afc476
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
