---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=411c804b36400455
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Organization admins only, in CSV.\",\"met\":true},{\"reason\":\"Says ''their tickets'' but never restricts exports to one organization.\",\"met\":false},{\"reason\":\"MongoDB is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
