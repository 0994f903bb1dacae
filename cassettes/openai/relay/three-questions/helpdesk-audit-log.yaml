---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=8f2dadf581c79514
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How strong must the protection against edits be, including by your own team?\",\"options\":[\"Append-only table with database permissions\",\"Hash chain with checkpoints stored externally\",\"Every entry copied to write-once storage\"]},{\"text\":\"How long should audit entries be kept?\",\"options\":[\"One year\",\"Seven years\",\"Indefinitely\"]},{\"text\":\"What should happen to an action if its audit entry can''t be written?\",\"options\":[\"The action fails\",\"The action proceeds; retry the entry and alert\"]}]}\n"},"finish_reason":"stop"}]}'
