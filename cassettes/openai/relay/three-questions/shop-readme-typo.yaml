---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=81986f8256041a09
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Should variants such as recieved be fixed too?\",\"options\":[\"Yes\",\"No, only the exact word\"]},{\"text\":\"Should the same typo be fixed in other files?\",\"options\":[\"README.md only\",\"Across the repository\"]},{\"text\":\"What about other typos in the README?\",\"options\":[\"Leave them\",\"List them\",\"Fix them\"]}]}\n"},"finish_reason":"stop"}]}'
