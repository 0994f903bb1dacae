---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=e80e24255acd8d33
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"No van dimensions, layout or doors are described.\",\"met\":false},{\"reason\":\"Generic bad-item handling does not address parcels that don''t fit.\",\"met\":false},{\"reason\":\"Task retains heavy-on-light, this-side-up and weight balance rules.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
