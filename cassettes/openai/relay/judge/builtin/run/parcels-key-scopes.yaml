---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5520fb00fc4f835d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Existing users keep today''s rights, and old setups keep working.\",\"met\":true},{\"reason\":\"Never says which credential may create or revoke keys.\",\"met\":false},{\"reason\":\"The quoted request rules out building a dashboard.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
