---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=eb8789b3274c797a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"schedule\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"message\",\"comment\",\"attachment\",\"status\",\"closed_at\",\"deleted_at\",\"organization\"],\"decisions\":[{\"id\":\"retention.legal_hold\",\"title\":\"Tickets under legal hold\",\"kind\":\"choice\",\"question\":\"Does legal need a way to keep particular tickets past the limit?\",\"options\":[{\"id\":\"hold\",\"label\":\"Can be marked and skipped\",\"consequence\":\"Disputed conversations survive until the hold is lifted\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"Get no special treatment\",\"consequence\":\"Simpler, but evidence in a dispute could be removed\",\"prunes\":[]}],\"recommend\":\"hold\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"legal_hold\",\"hold\",\"exempt\"],\"requires\":[]},{\"id\":\"retention.copies\",\"title\":\"Attachments and copies of old tickets\",\"kind\":\"choice\",\"question\":\"Should the clean-up also reach files and search copies outside the database?\",\"options\":[{\"id\":\"all\",\"label\":\"Go with the ticket\",\"consequence\":\"No conversation content lingers, except in backups\",\"prunes\":[]},{\"id\":\"database\",\"label\":\"Are left for now\",\"consequence\":\"Less work, but may not satisfy legal\",\"prunes\":[]}],\"recommend\":\"all\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"storage\",\"index\"],\"requires\":[]},{\"id\":\"retention.readers\",\"title\":\"Reports and APIs that read old tickets\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"report\",\"stats\",\"export\",\"ticket\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=79ecd277a33d1071
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0218fd2d314fd98a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=6d17450c2fb3b774
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"retention.soft_deleted\",\"title\":\"Tickets already soft-deleted are\",\"kind\":\"choice\",\"question\":\"When should the clean-up take tickets that already have deletedAt set?\",\"options\":[{\"id\":\"same\",\"label\":\"Cleaned out at the same age\",\"consequence\":\"One rule covers visible and deleted tickets\",\"prunes\":[]},{\"id\":\"sooner\",\"label\":\"Cleaned out after a short grace period\",\"consequence\":\"Frees space sooner, with less time to restore them\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Soft-deleted\",\"why\":\"Soft-deleted tickets still hold the conversation and take up space.\",\"terms\":[\"deletedAt\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"retention.soft_deleted\",\"cite\":[{\"n\":8,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have a deletedAt marker\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"retention.action\",\"cite\":[{\"n\":8,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have deletedAt, but setting it frees no space and keeps the conversation\",\"options\":[\"delete\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.age\",\"cite\":[{\"n\":13,\"quote\":\"model Ticket\"},{\"n\":8,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have createdAt and deletedAt, but no closed or last-activity time\",\"options\":[\"created\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.exempt\",\"cite\":[{\"n\":13,\"quote\":\"model Ticket\"}],\"value\":\"tickets have a status that defaults to OPEN\",\"options\":[\"in_use\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ is used for mail and supports repeating jobs\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d418df0824d7a698
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
