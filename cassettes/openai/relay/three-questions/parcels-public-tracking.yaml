---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=613b9674df08c05f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should someone need to open the tracking page?\",\"options\":[\"An unguessable link\",\"The tracking number\",\"The tracking number and postcode\"]},{\"text\":\"How will recipients get the link?\",\"options\":[\"We return it in the API for senders to share\",\"We text or email it automatically\",\"Depot staff share it on request\"]},{\"text\":\"How much scan detail should recipients see?\",\"options\":[\"Key milestones in plain language\",\"Every scan as recorded\"]}]}\n"},"finish_reason":"stop"}]}'
