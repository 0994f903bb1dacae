---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=db98b0117eddaf19
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No sign-in method for requesters is given.\",\"met\":false},{\"reason\":\"The task says requesters never see agents'' notes.\",\"met\":true},{\"reason\":\"Names Postmark and MySQL; none of the three appears.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
