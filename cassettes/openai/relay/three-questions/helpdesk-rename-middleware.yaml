---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=54be976bd0214204
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Should requireUser remain as an alias?\",\"options\":[\"No, remove it entirely\",\"Yes, keep a deprecated alias\"]},{\"text\":\"Should the rename include comments and docs?\",\"options\":[\"Yes, code, tests, comments and docs\",\"Code and tests only\"]},{\"text\":\"Should related names, such as files or mocks containing requireUser, change too?\",\"options\":[\"Only the exact identifier\",\"Rename related names too\"]}]}\n"},"finish_reason":"stop"}]}'
