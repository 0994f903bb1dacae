---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=9d3e82180e45b857
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"en.yml\",\"Book now\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
