---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=7b6bdf20ba81ddce
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"inbox\",\"message\",\"conversation\",\"thread\",\"unread\",\"badge\"],\"decisions\":[{\"id\":\"inbox.scope\",\"title\":\"Live updates cover\",\"kind\":\"choice\",\"question\":\"Which parts of the inbox should update live?\",\"options\":[{\"id\":\"all\",\"label\":\"The list, unread counts and open conversation\",\"consequence\":\"Everything on screen stays in step\",\"prunes\":[]},{\"id\":\"list\",\"label\":\"Only new items in the list\",\"consequence\":\"Smaller change; other views still need a refresh\",\"prunes\":[]}],\"recommend\":\"all\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbox\",\"unread_count\",\"conversation\"],\"requires\":[]},{\"id\":\"inbox.arrival\",\"title\":\"New items appear\",\"kind\":\"choice\",\"question\":\"How should new items appear while someone is using the inbox?\",\"options\":[{\"id\":\"insert\",\"label\":\"At once, keeping scroll and selection\",\"consequence\":\"No click needed; rows may reorder\",\"prunes\":[]},{\"id\":\"banner\",\"label\":\"Behind a new-messages banner\",\"consequence\":\"The list stays still until clicked\",\"prunes\":[]}],\"recommend\":\"insert\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbox\",\"scroll\",\"selected\"],\"requires\":[]},{\"id\":\"inbox.read\",\"title\":\"Items are marked read by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"mark_read\",\"read_at\",\"unread\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=32501a6a6c534269
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"realtime.transport\",\"header\":\"Live inbox\",\"text\":\"How should updates reach an open inbox?\",\"why\":\"Keeping a connection open per inbox changes how the app is hosted and scaled.\",\"options\":[{\"id\":\"sse\",\"label\":\"Server-sent events\",\"consequence\":\"Instant, one way over HTTP; one connection per inbox tab\"},{\"id\":\"websocket\",\"label\":\"WebSockets\",\"consequence\":\"Instant and two-way; your proxy and server must support it\"},{\"id\":\"poll\",\"label\":\"Poll every few seconds\",\"consequence\":\"Works on any host; the inbox lags a few seconds\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=53a66b9047dce490
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"realtime.transport\",\"cite\":[{\"n\":1,\"quote\":\"\\\"socket.io\\\": \\\"^4.8.1\\\"\"}],\"value\":\"socket.io is listed as a dependency, with no use shown\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"realtime.fanout\",\"cite\":[{\"n\":9,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"},{\"n\":5,\"quote\":\"image: redis:7\"}],\"value\":\"Redis is already used for the BullMQ mail queue\",\"options\":[\"shared\"],\"settles\":false,\"differs\":[]},{\"id\":\"realtime.access\",\"cite\":[{\"n\":10,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"the written rules scope every query to an organization\",\"options\":[\"allowed\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=674a2ec8d80414aa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"sse\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=4672f44729f9e4cd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Make the inbox update live without refreshing, using server-sent events that work across our three machines.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
