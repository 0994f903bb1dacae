---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=628bb24c8c0a4700
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No API style named; authentication is left as token or session.\",\"met\":false},{\"reason\":\"States that payments go through Stripe.\",\"met\":true},{\"reason\":\"Website unchanged, but only notes updates can''t be forced; no compatibility rule.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
