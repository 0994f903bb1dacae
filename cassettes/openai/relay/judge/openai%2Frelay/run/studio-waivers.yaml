---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=09c0908d8034919d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Uploaded scan of signed paper, visible to admins and the signer.\",\"met\":true},{\"reason\":\"Existing bookings are kept, members asked to sign, and flagged.\",\"met\":true},{\"reason\":\"S3 is never mentioned.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
