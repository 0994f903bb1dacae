---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=8c0da36e1cc25348
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Says only ''short''; no length or alphabet.\",\"met\":false},{\"reason\":\"Says ''each shipment'' but never addresses existing ones or backfill.\",\"met\":false},{\"reason\":\"The UUID''s future role in the API is not stated.\",\"met\":false}]}\n"},"finish_reason":"stop"}]}'
