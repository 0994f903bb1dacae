---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=803a336fd0e73273
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Only customers who bought that product may write.\",\"met\":true},{\"reason\":\"Suggests they appear at once, removable by author or admin.\",\"met\":true},{\"reason\":\"States files live in Amazon S3 through existing Django file fields.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
