---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=775673d64b7d92c4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"field.unit\", \"reason\": \"A tracking number has no unit\"}, {\"id\": \"field.values\", \"reason\": \"Free text, not a set of values\"}, {\"id\": \"field.unique\", \"reason\": \"Field is fully specified, without a unique constraint\"}], \"precedent\": \"Same retries as send_confirmation\", \"terms\": [\"Order\", \"OrderAdmin\", \"send_confirmation\", \"status\", \"paid\", \"shipped\", \"shared_task\"], \"decisions\": [], \"stated\": [{\"id\": \"field.existing\", \"span\": \"No backfill.\", \"options\": [\"empty\"]}, {\"id\": \"field.shown\", \"span\": \"Show the number as plain text on /orders/\", \"options\": []}, {\"id\": \"field.code\", \"span\": \"Order.tracking_number, CharField(max_length=40, blank=True)\", \"options\": [\"text\"]}, {\"id\": \"field.personal\", \"span\": \"only to the order''s owner\", \"options\": [\"private\"]}]}"},"finish_reason":"stop"}]}'
