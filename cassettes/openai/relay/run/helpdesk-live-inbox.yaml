---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=4672f44729f9e4cd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Make the inbox update live without refreshing, using server-sent events that work across our three machines.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a3727af7bc045283
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"inbox\",\"message\",\"conversation\",\"thread\",\"unread\",\"subscribe\",\"broadcast\"],\"decisions\":[{\"id\":\"inbox.live_scope\",\"title\":\"Live updates cover\",\"kind\":\"choice\",\"question\":\"Which parts of the inbox should update live?\",\"options\":[{\"id\":\"list\",\"label\":\"The list and its counts\",\"consequence\":\"New items and changes appear; open conversations stay as loaded\",\"prunes\":[]},{\"id\":\"thread\",\"label\":\"The open conversation too\",\"consequence\":\"Replies also appear while reading, with drafts preserved\",\"prunes\":[]}],\"recommend\":\"list\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbox\",\"thread\",\"unread_count\"],\"requires\":[]},{\"id\":\"inbox.arrivals\",\"title\":\"New items appear\",\"kind\":\"choice\",\"question\":\"How should new items arrive while someone is using the list?\",\"options\":[{\"id\":\"insert\",\"label\":\"Straight in the list\",\"consequence\":\"Always current, keeping filters, selection and scroll position\",\"prunes\":[]},{\"id\":\"banner\",\"label\":\"Behind a new-items banner\",\"consequence\":\"Rows never shift, but seeing them takes a click\",\"prunes\":[]}],\"recommend\":\"insert\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbox\",\"scroll\",\"selected\",\"filter\"],\"requires\":[]},{\"id\":\"inbox.writers\",\"title\":\"Inbox items are created and changed by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbox\",\"inbound\",\"webhook\",\"message\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=e3bfb55f21d9e1b3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"realtime.transport\",\"header\":\"Live inbox\",\"text\":\"How should inbox updates reach the browser?\",\"why\":\"Switching later means reworking the inbox and how it is served.\",\"options\":[{\"id\":\"websocket\",\"label\":\"WebSockets\",\"consequence\":\"Instant and two-way; your proxy and server must support it\"},{\"id\":\"sse\",\"label\":\"Server-sent events\",\"consequence\":\"Instant, one-way over HTTP; one connection per open inbox tab\"},{\"id\":\"poll\",\"label\":\"Check every few seconds\",\"consequence\":\"Works on any host; the inbox lags by a few seconds\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=cd427bc72928b535
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"realtime.transport\",\"cite\":[{\"n\":1,\"quote\":\"\\\"socket.io\\\": \\\"^4.8.1\\\"\"}],\"value\":\"Socket.IO is listed as a dependency, but no use of it is shown\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"realtime.access\",\"cite\":[{\"n\":12,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"only users allowed to see the tickets, scoped by organizationId as every query must be\",\"options\":[\"allowed\"],\"settles\":true,\"differs\":[]},{\"id\":\"realtime.fanout\",\"cite\":[{\"n\":5,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"Redis is already used for the BullMQ mail queue\",\"options\":[\"shared\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.code\",\"cite\":[{\"n\":10,\"quote\":\"<!doctype html>\"}],\"value\":\"the inbox view, with an empty #tickets table body and a module script\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":12,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"scope every query by organizationId; keep /api/v1 response shapes unchanged; validate request bodies with zod\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"realtime.alert\",\"reason\":\"No notifications are requested; inbox.arrivals covers new rows\"}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d07c20916fcad3fd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"sse\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
