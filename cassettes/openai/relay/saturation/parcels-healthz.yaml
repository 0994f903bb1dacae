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
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"api.bad\", \"reason\": \"No input or records; always 200\"}, {\"id\": \"api.count\", \"reason\": \"The response has no count\"}, {\"id\": \"api.batch\", \"reason\": \"No batch involved\"}], \"precedent\": \"\", \"terms\": [\"healthz\", \"health\", \"routes\", \"middleware\", \"auth\"], \"decisions\": [], \"stated\": [{\"id\": \"api.shape\", \"span\": \"always 200 with body ok\", \"options\": [\"new\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e83dffe501b02866
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"healthz\", \"middleware\", \"routes\"], \"decisions\": [{\"id\": \"health.middleware\", \"title\": \"Global middleware that authenticates, redirects or queries the database\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"middleware\", \"session\", \"before_request\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=d94ae4268380a0c6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"healthz\", \"router\", \"middleware\"], \"decisions\": [], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=466a7938f7704525
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"health.middleware\", \"cite\": [{\"n\": 2, \"quote\": \"r.Route(\\\"/v1\\\"\"}], \"value\": \"None on the root router; the API key check, which queries the database, applies only under /v1\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"api.routes_today\", \"cite\": [{\"n\": 2, \"quote\": \"func(r chi.Router)\"}], \"value\": \"A chi router, with /metrics at the root and the API under /v1\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
