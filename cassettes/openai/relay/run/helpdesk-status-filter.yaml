---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=96dc4552a55c93a3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"field.existing\",\"reason\":\"A query param, not a stored field\"},{\"id\":\"field.shown\",\"reason\":\"No new field; response shape is unchanged\"}],\"precedent\":\"\",\"terms\":[\"tickets\",\"status\",\"TicketStatus\",\"OPEN\",\"PENDING\",\"CLOSED\",\"zod\",\"vitest\"],\"decisions\":[],\"stated\":[{\"id\":\"security.rules\",\"span\":\"validate with zod, and return 400\",\"options\":[\"server\"]},{\"id\":\"security.strict\",\"span\":\"return 400 with {error: ''invalid status''} for anything else\",\"options\":[\"reject\"]}]}"},"finish_reason":"stop"}]}'
