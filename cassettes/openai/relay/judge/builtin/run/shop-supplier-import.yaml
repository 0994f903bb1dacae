---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=06238426cf2edef7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Only a generic failed-run note; handling of invalid rows is unspecified.\",\"met\":false},{\"reason\":\"Neither unknown SKUs nor missing products are addressed.\",\"met\":false},{\"reason\":\"Makes no claim of existing Excel support.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
