---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=6c4cad6f1055daf1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should a malformed shipment id return?\",\"options\":[\"404, like an unknown id\",\"400\"]},{\"text\":\"How should the id be encoded on parcels.cancelled?\",\"options\":[\"Like existing events\",\"As a bare string\",\"As JSON with an id field\"]},{\"text\":\"What should the tests run against?\",\"options\":[\"A fake store and bus\",\"A real test database and a fake bus\"]}]}\n"},"finish_reason":"stop"}]}'
