---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=2efa27ad67b3ffc9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Covers credit return on cancellation, but never says whether credits expire.\",\"met\":false},{\"reason\":\"People still pay at the desk; no online payment is added.\",\"met\":true},{\"reason\":\"A booking uses one credit, and paddle classes count double.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
