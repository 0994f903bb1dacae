---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=fe0e05a8bf14e9b3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should an empty value (?status=) be treated?\",\"options\":[\"Return 400\",\"Treat it as absent\"]},{\"text\":\"How should a repeated param (?status=OPEN&status=CLOSED) be treated?\",\"options\":[\"Return 400\",\"Use the first value\",\"Match any of the values\"]},{\"text\":\"At what level should the vitest cases check validation?\",\"options\":[\"The zod schema only\",\"Requests to the route\",\"Both\"]}]}\n"},"finish_reason":"stop"}]}'
