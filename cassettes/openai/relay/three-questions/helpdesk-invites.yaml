---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=dab78e1f8d1a1d9e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which role does an invited teammate get?\",\"options\":[\"Always agent\",\"The admin picks agent or admin\"]},{\"text\":\"How long should an invite link stay valid?\",\"options\":[\"48 hours, single use\",\"7 days, single use\",\"Until used or revoked\"]},{\"text\":\"What happens if the invited email already has an account?\",\"options\":[\"Refuse the invite with an error\",\"Let them join with their existing account\"]}]}\n"},"finish_reason":"stop"}]}'
