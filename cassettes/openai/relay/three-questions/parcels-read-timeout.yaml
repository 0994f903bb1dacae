---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=39ef3288ac04aca6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"If other configs override read_timeout, should they change too?\",\"options\":[\"No, only config/default.yaml\",\"Yes, set them all to 15s\"]},{\"text\":\"Should related timeouts, such as write_timeout, be adjusted?\",\"options\":[\"Leave them as they are\",\"Raise any that are below 15s\"]},{\"text\":\"Should docs or tests that mention the old value be updated?\",\"options\":[\"Yes, update them\",\"No, change only the config\"]}]}\n"},"finish_reason":"stop"}]}'
