---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=362ab51beb2b63d0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Scans move to object storage 90 days after the parcel closes.\",\"met\":true},{\"reason\":\"Mentions depot hours and migration safety, but states no acceptable downtime.\",\"met\":false},{\"reason\":\"Names PostgreSQL as the database.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
