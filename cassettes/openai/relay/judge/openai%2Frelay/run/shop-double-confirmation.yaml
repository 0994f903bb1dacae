---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=11c9b7bdb98787bf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Keeps the unchecked suspicion; code findings do not declare a cause.\",\"met\":true},{\"reason\":\"Limited to diagnosis, a fix and a regression test.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
