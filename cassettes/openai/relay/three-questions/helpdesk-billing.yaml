---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=a6418c51c2b4c1b1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should the 120 beta organizations get when the beta ends?\",\"options\":[\"The standard 14 day trial\",\"A longer free grace period\",\"A grace period and a lasting discount\"]},{\"text\":\"Which payment provider should we use?\",\"options\":[\"Stripe, with hosted checkout and portal\",\"Paddle, which also handles sales tax\"]},{\"text\":\"What happens when an organization''s trial ends unpaid or its payment fails?\",\"options\":[\"Read-only after a grace period\",\"Locked out, except for billing\",\"Keeps access while you follow up\"]}]}\n"},"finish_reason":"stop"}]}'
