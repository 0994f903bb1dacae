---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=1d52ea4f903b0ff8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How far ahead should repeating lessons be created?\",\"options\":[\"A rolling window, such as 8 weeks\",\"Until an end date I choose\"]},{\"text\":\"How do you want to handle a teacher''s holiday?\",\"options\":[\"Edit or cancel individual lessons\",\"Enter a date range and substitute or cancel them all\"]},{\"text\":\"When you change the weekly setup, what happens to upcoming lessons that have bookings?\",\"options\":[\"Update them and notify the members\",\"Leave them as they are\",\"Ask me each time\"]}]}\n"},"finish_reason":"stop"}]}'
