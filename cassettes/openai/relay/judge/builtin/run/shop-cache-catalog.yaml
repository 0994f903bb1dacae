---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=dc5f31a150dbc02b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Decides on Redis, citing the project''s existing cache configuration.\",\"met\":true},{\"reason\":\"Cache clears whenever a product is saved; stale prices are unacceptable.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
