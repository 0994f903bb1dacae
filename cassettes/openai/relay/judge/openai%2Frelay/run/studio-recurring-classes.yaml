---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=7cf1ac9858cbcac3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Bookings are kept and the affected members are emailed.\",\"met\":true},{\"reason\":\"Suggests eight weeks ahead, continuously.\",\"met\":true},{\"reason\":\"Uses Europe/Berlin, keeping 18:00 across clock changes.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
