---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=8a96869595afe91a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should a retry be told apart from a real second scan?\",\"options\":[\"Scanners send a unique ID per scan\",\"Match identical scans within a short window\",\"Use an ID if present, otherwise match\"]},{\"text\":\"What should happen to duplicates already recorded and billed?\",\"options\":[\"Leave them\",\"Report them for billing review\",\"Remove them and correct billing\"]},{\"text\":\"What should a retried post return?\",\"options\":[\"The original success response\",\"409 Conflict\"]}]}\n"},"finish_reason":"stop"}]}'
