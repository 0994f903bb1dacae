---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=28f6a7a8f7b2881a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What format should the body have?\",\"options\":[\"Plain text ok\",\"JSON string \\\"ok\\\"\"]},{\"text\":\"Should /healthz requests appear in request logs?\",\"options\":[\"Yes, like other routes\",\"No, exclude them\"]},{\"text\":\"Should deployment health checks be pointed at it?\",\"options\":[\"No, only add the endpoint\",\"Yes, update them too\"]}]}\n"},"finish_reason":"stop"}]}'
