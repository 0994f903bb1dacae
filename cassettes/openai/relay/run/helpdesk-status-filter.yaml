---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=61d13b4dd936e426
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"field.existing\", \"reason\": \"A query parameter, not a new stored field\"}, {\"id\": \"field.shown\", \"reason\": \"No field is added\"}, {\"id\": \"stack.migrations\", \"reason\": \"No schema change\"}, {\"id\": \"api.count\", \"reason\": \"No count is being added\"}], \"precedent\": \"\", \"terms\": [\"tickets\", \"status\", \"OPEN\", \"PENDING\", \"CLOSED\", \"zod\", \"vitest\"], \"decisions\": [], \"stated\": [{\"id\": \"security.rules\", \"span\": \"validate with zod, and return 400\", \"options\": [\"server\"]}, {\"id\": \"security.strict\", \"span\": \"return 400 with {error: ''invalid status''} for anything else\", \"options\": [\"reject\"]}, {\"id\": \"input.matching\", \"span\": \"Accept exactly OPEN, PENDING or CLOSED\", \"options\": [\"whole\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=45145ffada0bee5f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"today.pagination\", \"cite\": [{\"n\": 8, \"quote\": \"req.query.offset ?? 0\"}], \"value\": \"an offset parameter and a fixed config.pageSize, ordered by id descending\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [{\"id\": \"api.spec\", \"span\": \"Without the param it behaves as today. Response shape, ordering and paging stay the same.\", \"options\": [\"additive\"]}], \"dropped\": []}"},"finish_reason":"stop"}]}'
