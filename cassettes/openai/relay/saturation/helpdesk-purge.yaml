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
        body: operation=expand&instruction=00033525ff2c5ac9&input=3522c1651b3cebf5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"conversation\",\"message\",\"comment\",\"attachment\",\"customer\",\"closed_at\",\"status\"],\"decisions\":[{\"id\":\"tickets.legal_hold\",\"title\":\"Tickets under a dispute or legal hold\",\"kind\":\"choice\",\"question\":\"Does legal need a way to keep specific tickets past the cutoff?\",\"options\":[{\"id\":\"hold\",\"label\":\"Kept by a hold flag\",\"consequence\":\"Flagged tickets are skipped until someone lifts the hold\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"Cleaned out like the rest\",\"consequence\":\"Simpler, but evidence in a dispute could be lost\",\"prunes\":[]}],\"recommend\":\"hold\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"hold\",\"dispute\",\"tag\",\"ticket\"],\"requires\":[]},{\"id\":\"tickets.late_reply\",\"title\":\"A reply to a removed ticket\",\"kind\":\"choice\",\"question\":\"What happens when a customer replies to a ticket that has been cleaned out?\",\"options\":[{\"id\":\"new_ticket\",\"label\":\"Opens a new ticket\",\"consequence\":\"The message reaches support, without the old history\",\"prunes\":[]},{\"id\":\"reject\",\"label\":\"Is rejected with a notice\",\"consequence\":\"The customer has to start a new request\",\"prunes\":[]}],\"recommend\":\"new_ticket\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbound\",\"reply\",\"in_reply_to\",\"message_id\"],\"requires\":[]},{\"id\":\"tickets.states\",\"title\":\"Ticket statuses and closing dates\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"closed\",\"resolved\",\"closed_at\"],\"requires\":[]},{\"id\":\"tickets.content_stores\",\"title\":\"Conversation content kept outside the database\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"storage\",\"search_index\",\"raw_email\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=f0837ef2a90299d6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"Ticket\",\"message\",\"attachment\",\"closedAt\",\"deletedAt\",\"Organization\"],\"decisions\":[{\"id\":\"tickets.policy_scope\",\"title\":\"The retention period applies\",\"kind\":\"choice\",\"question\":\"Does one retention period cover everyone, or can it differ by organization?\",\"options\":[{\"id\":\"global\",\"label\":\"To everyone alike\",\"consequence\":\"One rule for legal to approve; no contractual exceptions\",\"prunes\":[]},{\"id\":\"per_org\",\"label\":\"By default, with overrides per organization\",\"consequence\":\"Fits differing contracts, but adds a setting to manage\",\"prunes\":[]}],\"recommend\":\"global\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"organization\",\"tenant\",\"retention\",\"settings\"],\"requires\":[]},{\"id\":\"tickets.soft_deleted\",\"title\":\"Deleting a ticket today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"deletedAt\",\"deleted_at\",\"trash\",\"delete\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e2ffab63ecb1c051
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"conversation\",\"message\",\"attachment\",\"closed\",\"purge\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=39ff5de017428172
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"tickets.purge_deleted\",\"title\":\"Tickets that admins already deleted are\",\"kind\":\"choice\",\"question\":\"Deleted tickets are only hidden today, so when should they be cleaned out?\",\"options\":[{\"id\":\"same\",\"label\":\"Cleaned out at the same age, whatever their status\",\"consequence\":\"One period; hidden open tickets do not linger forever\",\"prunes\":[]},{\"id\":\"sooner\",\"label\":\"Cleaned out 30 days after deletion\",\"consequence\":\"Frees space earlier, with less time to recover mistakes\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"deletedAt\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"tickets.purge_deleted\",\"cite\":[{\"n\":13,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"}],\"value\":\"Deletion leaves a ticket''s status and text in place\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.soft_deleted\",\"cite\":[{\"n\":13,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"},{\"n\":14,\"quote\":\"tickets.get(\\\"/\\\", async (req, res)\"}],\"value\":\"An admin-only soft delete sets deletedAt, hiding it from the list but keeping the row\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"tickets.states\",\"cite\":[{\"n\":20,\"quote\":\"enum Status {\"},{\"n\":11,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"OPEN, PENDING and CLOSED; tickets have createdAt and deletedAt, with no closing date shown\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"retention.age\",\"cite\":[{\"n\":11,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"Tickets have createdAt; no closing or last-activity date is shown\",\"options\":[\"created\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.action\",\"cite\":[{\"n\":13,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"}],\"value\":\"Today''s soft delete neither frees space nor removes customer text\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ is in use and supports repeating jobs; no schedule is shown\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.policy_scope\",\"cite\":[{\"n\":22,\"quote\":\"model Organization {\"}],\"value\":\"Organization has no retention or other settings fields\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"retention.what\",\"span\":\"cleans out old tickets\",\"options\":[]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
