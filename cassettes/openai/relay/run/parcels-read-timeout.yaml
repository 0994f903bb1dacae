---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ada3062cc49b6a71
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"read_timeout\",\"default.yaml\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
