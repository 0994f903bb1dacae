---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ce19b6696e8d853b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No API style is named; authentication is left as token or session.\",\"met\":false},{\"reason\":\"States that payments go through Stripe.\",\"met\":true},{\"reason\":\"Website must work as now; old app versions cannot be forced out.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
