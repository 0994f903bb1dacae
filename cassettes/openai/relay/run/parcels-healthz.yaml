---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=094e2ad9e2d7db4d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"no auth\",\"always 200 with body ok\",\"Don''t touch the database\"]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8760f6d5caff7cc1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"api.count\", \"reason\": \"No count is returned\"}, {\"id\": \"api.batch\", \"reason\": \"No batch\"}, {\"id\": \"api.bad\", \"reason\": \"No input or records\"}, {\"id\": \"health.wiring\", \"reason\": \"Only the endpoint is requested\"}], \"precedent\": \"\", \"terms\": [\"healthz\", \"health\", \"routes\", \"middleware\", \"auth\"], \"decisions\": [], \"stated\": [{\"id\": \"api.shape\", \"span\": \"always 200 with body ok\", \"options\": []}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e46a4f207d4a8950
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"api.routes_today\", \"cite\": [{\"n\": 2, \"quote\": \"r.Route(\\\"/v1\\\"\"}], \"value\": \"A chi router with /metrics at the root, unauthenticated; the API key check applies inside /v1\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
