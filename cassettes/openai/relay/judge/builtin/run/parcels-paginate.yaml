---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d33f22cd8dae1fd2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests keeping today''s response, with paging opt-in by query parameter.\",\"met\":true},{\"reason\":\"Suggests page numbers or offsets, choosing offset style over cursor.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
