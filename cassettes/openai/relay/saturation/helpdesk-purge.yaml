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
        body: operation=expand&instruction=00033525ff2c5ac9&input=e754b7b8619d3af7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"conversation\",\"message\",\"comment\",\"attachment\",\"closed_at\",\"status\",\"customer\"],\"decisions\":[{\"id\":\"tickets.legal_hold\",\"title\":\"Tickets under legal hold\",\"kind\":\"choice\",\"question\":\"Should staff be able to keep specific tickets, such as disputes, out of the clean-up?\",\"options\":[{\"id\":\"flag\",\"label\":\"Kept by a hold flag\",\"consequence\":\"Flagged tickets survive until an admin lifts the hold\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No holds\",\"consequence\":\"Simpler, but dispute evidence goes with everything else\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"legal_hold\",\"hold\",\"dispute\",\"ticket\"],\"requires\":[]},{\"id\":\"tickets.late_reply\",\"title\":\"A reply to a removed ticket\",\"kind\":\"choice\",\"question\":\"What happens when a customer replies to a ticket that was cleaned out?\",\"options\":[{\"id\":\"new\",\"label\":\"Opens a new ticket\",\"consequence\":\"The message reaches staff without its earlier history\",\"prunes\":[]},{\"id\":\"reject\",\"label\":\"Is refused with a notice\",\"consequence\":\"The customer has to submit a fresh request\",\"prunes\":[]}],\"recommend\":\"new\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbound\",\"reply\",\"in_reply_to\",\"reopen\"],\"requires\":[]},{\"id\":\"tickets.statuses\",\"title\":\"Ticket statuses and closing dates\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"closed_at\",\"resolved\",\"reopened\"],\"requires\":[]},{\"id\":\"tickets.attachment_storage\",\"title\":\"Attachments and raw emails are stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"storage\",\"blob\",\"raw_email\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=f489553424943784
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"Ticket\",\"Message\",\"Attachment\",\"Customer\",\"Organization\",\"closed_at\"],\"decisions\":[{\"id\":\"tickets.policy_scope\",\"title\":\"The retention period is set\",\"kind\":\"choice\",\"question\":\"Does one retention period cover everyone, or can each organization have its own?\",\"options\":[{\"id\":\"global\",\"label\":\"Once, for everyone\",\"consequence\":\"One rule from legal, with no exceptions for contracts\",\"prunes\":[]},{\"id\":\"organization\",\"label\":\"For each organization\",\"consequence\":\"Fits differing contracts, but needs a setting for each\",\"prunes\":[]}],\"recommend\":\"global\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"Organization\",\"tenant\",\"retention\",\"settings\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ebfdf284280067c0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=afda36c5e599d002
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"tickets.soft_deleted\",\"title\":\"Tickets already marked deleted are\",\"kind\":\"choice\",\"question\":\"When should the clean-up remove soft-deleted tickets, including ones never closed?\",\"options\":[{\"id\":\"same\",\"label\":\"Cleaned out at the same age\",\"consequence\":\"One period applies, whatever their status\",\"prunes\":[]},{\"id\":\"sooner\",\"label\":\"Cleaned out soon after deletion\",\"consequence\":\"Frees more space, with less time to restore them\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Soft deletes\",\"why\":\"Soft-deleted tickets still hold the conversation.\",\"terms\":[\"deletedAt\",\"Ticket\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"tickets.soft_deleted\",\"cite\":[{\"n\":6,\"quote\":\"ADD COLUMN `deletedAt`\"}],\"value\":\"tickets have a deletedAt column; setting it keeps the text and frees no space\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.statuses\",\"cite\":[{\"n\":20,\"quote\":\"enum Status\"},{\"n\":19,\"quote\":\"model Ticket\"}],\"value\":\"OPEN, PENDING and CLOSED, with OPEN the default\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ runs the mail queue and supports repeating jobs\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.policy_scope\",\"cite\":[{\"n\":11,\"quote\":\"model Organization\"},{\"n\":18,\"quote\":\"scoped by `organizationId`\"}],\"value\":\"tickets are scoped by organization, but organizations have no settings fields\",\"options\":[\"global\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"retention.what\",\"span\":\"cleans out old tickets\",\"options\":[\"bulk\"]}],\"dropped\":[]}"},"finish_reason":"stop"}]}'
