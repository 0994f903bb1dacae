---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8e51289cccf78c19
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Specifies neither credit return on cancellation nor expiry.\",\"met\":false},{\"reason\":\"People still pay at the desk; no online payment is added.\",\"met\":true},{\"reason\":\"A class uses one credit and paddle classes count double.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
