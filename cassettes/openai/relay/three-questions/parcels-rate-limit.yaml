---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=7a8fcc37d94ee6ff
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should the limit count against?\",\"options\":[\"Each API key or user\",\"Each IP address\",\"All callers together\"]},{\"text\":\"What limit should apply?\",\"options\":[\"60 requests a minute\",\"600 requests a minute\",\"Different limits per endpoint or customer\"]},{\"text\":\"Must the limit hold across several server instances?\",\"options\":[\"Yes, use a shared store such as Redis\",\"No, in memory per instance is fine\"]}]}\n"},"finish_reason":"stop"}]}'
