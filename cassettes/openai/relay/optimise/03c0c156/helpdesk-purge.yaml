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
