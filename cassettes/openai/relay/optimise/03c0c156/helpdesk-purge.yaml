---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=1bedc3ad78a86799&input=eb8789b3274c797a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"deletion\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"message\",\"attachment\",\"closed_at\",\"organization\",\"customer\",\"purge\"],\"decisions\":[{\"id\":\"retention.trace\",\"title\":\"Each clean-up leaves\",\"kind\":\"choice\",\"question\":\"What record should remain of the tickets that were cleaned out?\",\"options\":[{\"id\":\"ids\",\"label\":\"Ticket ids and dates, with no content\",\"consequence\":\"Shows legal when a given ticket was removed\",\"prunes\":[]},{\"id\":\"counts\",\"label\":\"A count for each run\",\"consequence\":\"Smallest, but single tickets cannot be traced\",\"prunes\":[]}],\"recommend\":\"ids\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"audit\",\"purge\",\"log\"],\"requires\":[]},{\"id\":\"retention.copies\",\"title\":\"Ticket content is also stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"search_index\",\"raw_email\",\"audit\",\"backup\"],\"requires\":[]},{\"id\":\"retention.legal_hold\",\"title\":\"Tickets under legal hold\",\"kind\":\"choice\",\"question\":\"Should admins be able to protect particular tickets from the clean-up?\",\"options\":[{\"id\":\"flag\",\"label\":\"Are kept by a hold flag\",\"consequence\":\"Disputed conversations survive until the hold is lifted\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"Get no special treatment\",\"consequence\":\"Anything needed must be exported before it expires\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"hold\",\"legal\",\"ticket\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=acc57885c37f2c82
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.period\",\"header\":\"Keep for\",\"text\":\"How long should tickets be kept before they are cleaned out?\",\"why\":\"Tickets removed too early are gone, and legal may need some kept.\",\"options\":[{\"id\":\"setting\",\"label\":\"A setting, off until set\",\"consequence\":\"Nothing is removed until someone picks a period\"},{\"id\":\"quarter\",\"label\":\"90 days\",\"consequence\":\"Smallest database; little customer history to look back on\"},{\"id\":\"year\",\"label\":\"One year\",\"consequence\":\"Keeps a year of conversations; frees less space\"}]},{\"id\":\"retention.action\",\"header\":\"Old tickets\",\"text\":\"What should happen to old tickets?\",\"why\":\"Only archiving can be undone, but it may not satisfy legal.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archive them\",\"consequence\":\"Can be restored, but you still hold the conversations\"},{\"id\":\"delete\",\"label\":\"Delete them for good\",\"consequence\":\"Frees the space; a mistake needs a backup\"},{\"id\":\"anonymize\",\"label\":\"Strip personal details\",\"consequence\":\"Ticket counts survive; customer details do not\"}]},{\"id\":\"deletion.mode\",\"header\":\"Deletion\",\"text\":\"Should deleted tickets be recoverable, or gone for good?\",\"why\":\"Erased tickets cannot come back, and hidden ones may still count as kept.\",\"options\":[{\"id\":\"soft\",\"label\":\"Hidden but recoverable\",\"consequence\":\"Conversations are still held, and the database does not shrink\"},{\"id\":\"hard\",\"label\":\"Gone for good\",\"consequence\":\"Conversations leave the database; a mistake needs a backup\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=ef2ac59c06cad590
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"retention.action\",\"cite\":[{\"n\":17,\"quote\":\"deletedAt: null\"}],\"value\":\"soft deletion hides tickets from the list but keeps their content and frees no space\",\"options\":[\"delete\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.age\",\"cite\":[{\"n\":16,\"quote\":\"deletedAt DateTime?\"},{\"n\":18,\"quote\":\"model Ticket\"}],\"value\":\"tickets have createdAt and deletedAt, but no closing or last-activity time\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"deletion.mode\",\"reason\":\"Repeats retention.action\"},{\"id\":\"deletion.who\",\"reason\":\"A scheduled job does the deleting\"},{\"id\":\"deletion.confirm\",\"reason\":\"Automatic; retention.first covers a dry run\"},{\"id\":\"retention.what\",\"reason\":\"The request names tickets\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=affad4dc098ecd81
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
