---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e679832c090fb8bb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Invalid rows roll back the import, with errors reported by row.\",\"met\":true},{\"reason\":\"Products missing from the file are unaddressed; unknown SKUs are ambiguous.\",\"met\":false},{\"reason\":\"Makes no claim that Excel reading already exists.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
