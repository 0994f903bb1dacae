---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=20c82bf2f196a1a8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should happen when a merchant''s URL is down?\",\"options\":[\"Retry with backoff for a day\",\"Retry a few times, then drop\",\"Try once only\"]},{\"text\":\"How do merchants register their URL?\",\"options\":[\"Through the API\",\"In a dashboard\",\"We set it up for them\"]},{\"text\":\"How should merchants verify that a call came from us?\",\"options\":[\"HMAC signature with a per-merchant secret\",\"A static token in a header\"]}]}\n"},"finish_reason":"stop"}]}'
