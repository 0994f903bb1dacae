---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=eb7e609d825b6ecf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a daily Celery beat task that emails stock@shop.example a list of products with stock below 5.\",\"constraints\":[\"Send nothing if there are none.\",\"Use send_mail and the same retry settings as send_confirmation.\",\"No model changes.\"]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=7e6d1aadd0183b72
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"the same retry settings as send_confirmation\", \"terms\": [\"send_confirmation\", \"send_mail\", \"Product\", \"stock\", \"sku\", \"CELERY_BEAT_SCHEDULE\", \"CELERY_TIMEZONE\", \"crontab\"], \"decisions\": [], \"stated\": [{\"id\": \"schedule.zone\", \"span\": \"07:00 America/Chicago\", \"options\": [\"local\"]}, {\"id\": \"schedule.failure\", \"span\": \"the same retry settings as send_confirmation\", \"options\": []}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=5914c47253c6e516
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"schedule.entries\", \"cite\": [{\"n\": 1, \"quote\": \"shop.tasks.cancel_unpaid_orders\"}], \"value\": \"cancel-unpaid, every 3600 seconds, in CELERY_BEAT_SCHEDULE\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"schedule.failure\", \"cite\": [{\"n\": 15, \"quote\": \"def send_confirmation(order_id):\"}], \"value\": \"send_confirmation''s settings: autoretry_for=(OSError,), retry_backoff=True, max_retries=5\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"request.code\", \"cite\": [{\"n\": 14, \"quote\": \"CELERY_BEAT_SCHEDULE\"}, {\"n\": 15, \"quote\": \"def send_confirmation(order_id):\"}], \"value\": \"CELERY_BEAT_SCHEDULE, and send_confirmation, which calls send_mail with the default sender\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 20, \"quote\": \"Never edit a migration that has been merged\"}], \"value\": \"mail is sent from Celery tasks; run pytest and ruff check . before finishing\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"display.counted\", \"reason\": \"No totals; the request defines which products are listed\"}]}"},"finish_reason":"stop"}]}'
