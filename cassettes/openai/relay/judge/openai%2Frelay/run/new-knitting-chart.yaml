---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=ced071351ebfd810
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests flat or round, chosen per pattern.\",\"met\":true},{\"reason\":\"Gives the charts'' purpose but no output format.\",\"met\":false},{\"reason\":\"Adds a SQL database with migrations.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
