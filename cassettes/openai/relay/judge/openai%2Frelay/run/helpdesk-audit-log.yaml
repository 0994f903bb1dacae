---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7577ee798302f5c1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Kept until a retention period is set; append-only with hash chain.\",\"met\":true},{\"reason\":\"Admins read only their own organization''s log.\",\"met\":true},{\"reason\":\"Says no screen is needed and nothing pre-launch is reconstructed.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
