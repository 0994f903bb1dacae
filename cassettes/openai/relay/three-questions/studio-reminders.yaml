---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=d6f322c7b32cc9f3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should reminders be sent?\",\"options\":[\"Email\",\"Text message\",\"Push notification\"]},{\"text\":\"When should the reminder go out?\",\"options\":[\"24 hours before\",\"2 hours before\",\"Both\"]},{\"text\":\"Can people turn reminders off?\",\"options\":[\"Yes, they are on by default\",\"They are off until people opt in\",\"No, everyone booked gets one\"]}]}\n"},"finish_reason":"stop"}]}'
