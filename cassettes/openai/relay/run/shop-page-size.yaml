---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=57b305f38ea7bee0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"PRODUCTS_PER_PAGE\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
