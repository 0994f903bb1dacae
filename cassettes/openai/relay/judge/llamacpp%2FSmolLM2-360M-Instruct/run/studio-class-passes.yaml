---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7be20bdf2b8a1ecb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Neither credit return on cancellation nor credit expiry is settled.\",\"met\":false},{\"reason\":\"Assumptions add hosted checkout, a billing portal and payment webhooks.\",\"met\":false},{\"reason\":\"Says booking uses a credit and paddle classes count double.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
