---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=c29c4c71355c2894
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How many characters fit under the barcode?\",\"options\":[\"Up to 8\",\"Up to 10\",\"12 or more\"]},{\"text\":\"Where should the code be accepted in place of the UUID?\",\"options\":[\"Staff lookup only\",\"Anywhere a shipment id is accepted\"]},{\"text\":\"Should existing shipments get a code too?\",\"options\":[\"Yes, all of them\",\"Only undelivered ones\",\"No, new shipments only\"]}]}\n"},"finish_reason":"stop"}]}'
