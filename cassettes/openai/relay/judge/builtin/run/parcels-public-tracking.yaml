---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=102888712127622c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Links hold a long random token and are revocable.\",\"met\":true},{\"reason\":\"Only scan history and status are shown, with no private fields.\",\"met\":true},{\"reason\":\"Link opens without an account or sign-in.\",\"met\":true}]}"},"finish_reason":"stop"}]}'
