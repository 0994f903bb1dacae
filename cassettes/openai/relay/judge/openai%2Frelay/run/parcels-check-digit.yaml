---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=33549e3b159af336
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests about 10 grouped digits with a check digit.\",\"met\":true},{\"reason\":\"Answers ''Existing shipments'' under Decided with a code ''for each shipment''.\",\"met\":true},{\"reason\":\"Code sits beside the UUID for lookup; scans use shipment id.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
