---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=53d17f4cb3a296e1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which payment provider do you want to use?\",\"options\":[\"Stripe\",\"PayPal\",\"Another one we already have\"]},{\"text\":\"Must members pay online to book?\",\"options\":[\"Yes, payment confirms the booking\",\"No, they can also pay in person\"]},{\"text\":\"What happens to the payment when a booking is cancelled?\",\"options\":[\"Automatic refund before a cutoff\",\"Credit for a future booking\",\"Staff handle refunds by hand\"]}]}\n"},"finish_reason":"stop"}]}'
