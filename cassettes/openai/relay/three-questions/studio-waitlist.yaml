---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=be0ed40075694318
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should a freed spot be filled?\",\"options\":[\"Automatically book the first person waiting\",\"Offer it to the first person, with a time limit\",\"Tell everyone waiting; first to claim gets it\"]},{\"text\":\"How should people be told they got in?\",\"options\":[\"Email\",\"Text message\",\"Both\"]},{\"text\":\"How close to the class should the waitlist keep filling spots?\",\"options\":[\"Right up to the start\",\"Until 2 hours before\",\"Until 10 pm the night before\"]}]}\n"},"finish_reason":"stop"}]}'
