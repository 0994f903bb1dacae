---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=7aaed7aa3d779057
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Are yesterday''s webhook and email logs available to confirm the cause?\",\"options\":[\"Yes, I can provide them\",\"No, reproduce it from the code\"]},{\"text\":\"If repeated webhooks are the cause, how broad should the fix be?\",\"options\":[\"Only stop duplicate confirmation emails\",\"Make the whole handler safe to repeat\"]},{\"text\":\"Is a database migration acceptable to track processed events or sent emails?\",\"options\":[\"Yes\",\"No, use existing order fields\"]}]}\n"},"finish_reason":"stop"}]}'
