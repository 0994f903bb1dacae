---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=9bf9aef6312b1d84
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Token sign-in is suggested, but no API style is named.\",\"met\":false},{\"reason\":\"States that payments go through Stripe.\",\"met\":true},{\"reason\":\"Website must work as now; API stays compatible with installed versions.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
