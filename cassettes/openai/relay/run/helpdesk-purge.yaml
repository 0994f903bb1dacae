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
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"deletion\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"message\",\"attachment\",\"closed_at\",\"organization\",\"customer\",\"purge\"],\"decisions\":[{\"id\":\"retention.copies\",\"title\":\"Ticket content is also stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"search_index\",\"raw_email\",\"audit\",\"backup\"],\"requires\":[]},{\"id\":\"retention.legal_hold\",\"title\":\"Tickets under legal hold\",\"kind\":\"choice\",\"question\":\"Should admins be able to protect particular tickets from the clean-up?\",\"options\":[{\"id\":\"flag\",\"label\":\"Are kept by a hold flag\",\"consequence\":\"Disputed conversations survive until the hold is lifted\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"Get no special treatment\",\"consequence\":\"Anything needed must be exported before it expires\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"hold\",\"legal\",\"ticket\"],\"requires\":[]},{\"id\":\"retention.reporting\",\"title\":\"Reports on past periods\",\"kind\":\"choice\",\"question\":\"Should removed tickets still count in historical reports?\",\"options\":[{\"id\":\"totals\",\"label\":\"Keep anonymous totals\",\"consequence\":\"Trends survive, with a small summary table to maintain\",\"prunes\":[]},{\"id\":\"shrink\",\"label\":\"Lose the removed tickets\",\"consequence\":\"Simpler, but old figures shrink for good\",\"prunes\":[]}],\"recommend\":\"totals\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"report\",\"stats\",\"count\"],\"requires\":[{\"id\":\"retention.action\",\"options\":[\"delete\"]}]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=cbfa06bb36ea6bb6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"retention.action\",\"cite\":[{\"n\":16,\"quote\":\"deletedAt DateTime?\"},{\"n\":17,\"quote\":\"deletedAt: null\"}],\"value\":\"the existing soft delete only hides tickets; it frees no space and keeps the conversation\",\"options\":[\"delete\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.age\",\"cite\":[{\"n\":18,\"quote\":\"model Ticket\"},{\"n\":16,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have createdAt and deletedAt, but no closed or last-activity time\",\"options\":[\"created\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":17,\"quote\":\"organizationId: res.locals.user.organizationId\"}],\"value\":\"organizationId on each ticket\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"deletion.mode\",\"reason\":\"Repeats retention.action\"},{\"id\":\"deletion.who\",\"reason\":\"An automatic job does the deleting\"},{\"id\":\"deletion.confirm\",\"reason\":\"Runs unattended; retention.first covers a dry run\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=accd0f72af047cc4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.action\",\"header\":\"Old tickets\",\"text\":\"What should the clean-up do with old tickets?\",\"why\":\"Deleting can''t be undone, but an archive may not satisfy legal.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archive them\",\"consequence\":\"Can be restored; you still hold the customer conversations\"},{\"id\":\"delete\",\"label\":\"Delete them for good\",\"consequence\":\"Frees the space; a mistake needs a backup\"},{\"id\":\"anonymize\",\"label\":\"Strip personal details\",\"consequence\":\"Ticket counts survive; customer details are gone for good\"}]},{\"id\":\"retention.period\",\"header\":\"Keep for\",\"text\":\"How long should tickets be kept?\",\"why\":\"Tickets removed too early may be unrecoverable, and legal may need some kept.\",\"options\":[{\"id\":\"setting\",\"label\":\"A setting, off until set\",\"consequence\":\"No tickets are removed until someone picks a period\"},{\"id\":\"quarter\",\"label\":\"90 days\",\"consequence\":\"Clears the most tickets; little customer history remains\"},{\"id\":\"year\",\"label\":\"One year\",\"consequence\":\"Keeps a year of conversations; frees less space\"}]},{\"id\":\"deletion.mode\",\"header\":\"Recovery\",\"text\":\"Should deleted tickets be recoverable, or gone for good?\",\"why\":\"Erased tickets can''t be brought back, and legal may count hidden ones as kept.\",\"options\":[{\"id\":\"soft\",\"label\":\"Hidden but recoverable\",\"consequence\":\"Conversations stay in the database, so it doesn''t shrink\"},{\"id\":\"hard\",\"label\":\"Gone for good\",\"consequence\":\"Conversations leave the database; a mistake needs a backup\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=540d56c469d2b2c4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=24717d659244f89c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Set up an automatic clean-up that deletes old tickets from the database for good.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
