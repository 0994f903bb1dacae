---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=dd35c0261c9be6d6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No existing provider is claimed; notes no billing fields exist.\",\"met\":true},{\"reason\":\"Beta gets three free months; non-payers get grace, then reduced access.\",\"met\":true},{\"reason\":\"Keeps $15, $29 and the 14 day trial.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
