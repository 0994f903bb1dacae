---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=92899979107ae7ed
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"It is kept as a redirecting alias and listed as closed.\",\"met\":true},{\"reason\":\"Constraint says API first, with the UI later.\",\"met\":true},{\"reason\":\"States that /api/v1 response shapes must never change.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
