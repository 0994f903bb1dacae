---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=9125ae6774c9d09b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Must check-in and check-out work with no signal in the garage?\",\"options\":[\"Yes, save on the phone and sync later\",\"No, use a printed sheet and enter it later\",\"No, we can add Wi-Fi\"]},{\"text\":\"How should members sign in and get overdue reminders?\",\"options\":[\"Email links and reminders (free)\",\"Text codes and reminders (small cost)\",\"Email, with volunteers booking and phoning for the rest\"]},{\"text\":\"What can you spend on hosting?\",\"options\":[\"Nothing, free tiers only\",\"About $5 to $10 a month for managed hosting\",\"We already have a server\"]}]}\n"},"finish_reason":"stop"}]}'
