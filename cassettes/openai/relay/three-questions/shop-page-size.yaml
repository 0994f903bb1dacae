---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=972407e3e41ac000
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"If other settings files override this value, should they change too?\",\"options\":[\"No, only base.py\",\"Yes, update them\"]},{\"text\":\"Should tests or docs that assume 24 be updated?\",\"options\":[\"Yes\",\"No, just flag them\"]},{\"text\":\"Should the product page layout be checked with 36 items?\",\"options\":[\"Yes\",\"No, just change the value\"]}]}\n"},"finish_reason":"stop"}]}'
