---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1f954083ee54869b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"security.existing\",\"reason\":\"A read filter changes no stored values\"}],\"precedent\":\"\",\"terms\":[\"tickets\",\"/api/v1/tickets\",\"status\",\"OPEN\",\"PENDING\",\"CLOSED\",\"zod\",\"vitest\"],\"decisions\":[],\"stated\":[{\"id\":\"security.rules\",\"span\":\"validate with zod, and return 400\",\"options\":[\"server\"]},{\"id\":\"security.strict\",\"span\":\"return 400 with {error: ''invalid status''} for anything else\",\"options\":[\"reject\"]}]}\n"},"finish_reason":"stop"}]}'
