---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=12a855a43eedbe41
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Hosted video service like Bunny Stream, processed after upload, expiring links.\", \"met\": true}, {\"reason\": \"Only members who booked a class in the last 90 days.\", \"met\": true}, {\"reason\": \"''No live streaming'' is listed as a constraint.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
