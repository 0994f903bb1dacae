---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=d724cc63f21404dd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Should products with zero stock be included?\",\"options\":[\"Yes, everything below 5\",\"No, only 1 to 4\"]},{\"text\":\"Where should the recipient and threshold live?\",\"options\":[\"Constants beside the task\",\"Django settings\"]},{\"text\":\"What should the subject line be?\",\"options\":[\"Low stock report\",\"Low stock report with date and product count\"]}]}\n"},"finish_reason":"stop"}]}'
