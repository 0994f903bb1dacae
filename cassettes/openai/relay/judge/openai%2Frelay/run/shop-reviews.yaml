---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=776cfdd06a733bef
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Only customers who bought the product may write.\",\"met\":true},{\"reason\":\"Suggests reviews appear at once, with removal afterwards.\",\"met\":true},{\"reason\":\"Says files live in the existing storage, Amazon S3 in production.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
