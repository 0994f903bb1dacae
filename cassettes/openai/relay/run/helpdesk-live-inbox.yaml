---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=db31b7ec02098ddd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"integration.auth\", \"reason\": \"No third-party service\"}, {\"id\": \"integration.failure\", \"reason\": \"No third-party service\"}, {\"id\": \"bug.data\", \"reason\": \"Not a bug; no corrupted data\"}], \"precedent\": \"\", \"terms\": [\"inbox\", \"ticket\", \"message\", \"conversation\", \"unread\", \"broadcast\"], \"decisions\": [{\"id\": \"inbox.arrivals\", \"title\": \"New items appear\", \"kind\": \"choice\", \"question\": \"Should the list move while someone is working in it?\", \"options\": [{\"id\": \"instant\", \"label\": \"Straight away, keeping scroll and selection\", \"consequence\": \"Always current, but rows can shift under the cursor\", \"prunes\": []}, {\"id\": \"banner\", \"label\": \"Behind a new-items banner\", \"consequence\": \"The list stays still until they click\", \"prunes\": []}], \"recommend\": \"instant\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"inbox\", \"sort\", \"selected\"], \"requires\": []}, {\"id\": \"inbox.scope\", \"title\": \"Live updates cover\", \"kind\": \"choice\", \"question\": \"Which parts of the inbox should update live?\", \"options\": [{\"id\": \"list\", \"label\": \"The list and its counts\", \"consequence\": \"New and changed items show; open conversations don''t update\", \"prunes\": []}, {\"id\": \"thread\", \"label\": \"The open conversation too\", \"consequence\": \"Replies appear while reading; drafts must be preserved\", \"prunes\": []}], \"recommend\": \"list\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"inbox\", \"thread\", \"unread\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=7237b1eea6070b32
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"realtime.transport\", \"header\": \"Live inbox\", \"text\": \"How should inbox changes reach the browser?\", \"why\": \"Open connections change how the app is hosted, so switching later means rework.\", \"options\": [{\"id\": \"websocket\", \"label\": \"WebSockets\", \"consequence\": \"Instant and two-way; your proxy and server must support them\"}, {\"id\": \"sse\", \"label\": \"Server-sent events\", \"consequence\": \"Instant, one-way, over plain HTTP; one connection per inbox tab\"}, {\"id\": \"poll\", \"label\": \"Poll every few seconds\", \"consequence\": \"Works on any host; the inbox lags a few seconds\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=f822e977905c9652
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"realtime.transport\", \"cite\": [{\"n\": 1, \"quote\": \"\\\"socket.io\\\": \\\"^4.8.1\\\"\"}], \"value\": \"Socket.IO is a listed dependency, but no use of it is shown\", \"options\": [\"websocket\"], \"settles\": false, \"differs\": []}, {\"id\": \"realtime.access\", \"cite\": [{\"n\": 15, \"quote\": \"Every query must be scoped by `organizationId`\"}, {\"n\": 13, \"quote\": \"model Ticket\"}], \"value\": \"Tickets belong to an organization, and every query must be scoped to it\", \"options\": [\"allowed\"], \"settles\": false, \"differs\": []}, {\"id\": \"realtime.fanout\", \"cite\": [{\"n\": 5, \"quote\": \"import { Queue } from \\\"bullmq\\\"\"}], \"value\": \"Redis is already used by BullMQ\", \"options\": [\"shared\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=f391c330da11e485
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"sse\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=37bbe81cb2c92a64
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Make the inbox update live without refreshing, using server-sent events that work across our three machines.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
