---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=d2cde0b6adc7ae07
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"The import is rolled back and errors are reported by row.\",\"met\":true},{\"reason\":\"Unknown SKUs are skipped, missing products left unchanged; both are listed.\",\"met\":true},{\"reason\":\"Makes no claim of existing Excel support.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
