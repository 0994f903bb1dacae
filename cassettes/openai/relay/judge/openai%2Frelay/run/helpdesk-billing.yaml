---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ab0c6c700f4c5cec
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Paddle is the respondent''s choice; no existing provider is claimed.\",\"met\":true},{\"reason\":\"Beta gets three free months; non-payers lose access but keep data.\",\"met\":true},{\"reason\":\"Keeps $15, $29 and the 14 day trial.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
