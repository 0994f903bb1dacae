---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8760f6d5caff7cc1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"api.bad\", \"reason\": \"No input and no auth; always 200\"}, {\"id\": \"api.count\", \"reason\": \"The response has no count\"}, {\"id\": \"api.batch\", \"reason\": \"No batch is involved\"}], \"precedent\": \"\", \"terms\": [\"healthz\", \"routes\", \"router\", \"middleware\"], \"decisions\": [], \"stated\": [{\"id\": \"api.shape\", \"span\": \"always 200 with body ok\", \"options\": []}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8760f6d5caff7cc1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"api.bad\", \"reason\": \"No input and always 200\"}, {\"id\": \"api.count\", \"reason\": \"Nothing is counted\"}, {\"id\": \"api.batch\", \"reason\": \"No batch is involved\"}], \"precedent\": \"\", \"terms\": [\"healthz\", \"health\", \"router\", \"middleware\", \"auth\"], \"decisions\": [], \"stated\": [{\"id\": \"api.shape\", \"span\": \"always 200 with body ok\", \"options\": []}]}"},"finish_reason":"stop"}]}'
