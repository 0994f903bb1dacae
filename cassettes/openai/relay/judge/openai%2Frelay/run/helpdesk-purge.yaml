---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=0d332ef2dc829836
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Retention is an unset setting with no period given.\",\"met\":false},{\"reason\":\"Rows are deleted for good.\",\"met\":true},{\"reason\":\"Background jobs run on BullMQ, noted as supporting repeating jobs.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
