---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9f5a58d270f43102
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The repeated webhook stays an unchecked suspicion.\",\"met\":true},{\"reason\":\"Limited to fixing the cause and adding a regression test.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
