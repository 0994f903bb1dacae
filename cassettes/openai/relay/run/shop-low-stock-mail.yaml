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
        body: operation=expand&instruction=00033525ff2c5ac9&input=065ce2384e2c3f0d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"listing.where\",\"reason\":\"An emailed list has no client side\"},{\"id\":\"listing.state\",\"reason\":\"No interactive filters or pages\"}],\"precedent\":\"the same retry settings as send_confirmation\",\"terms\":[\"send_confirmation\",\"send_mail\",\"Product\",\"stock\",\"sku\",\"CELERY_BEAT_SCHEDULE\",\"CELERY_TIMEZONE\",\"crontab\"],\"decisions\":[{\"id\":\"schedule.celery_timezone\",\"title\":\"Celery''s time zone today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"CELERY_TIMEZONE\",\"TIME_ZONE\",\"enable_utc\"],\"requires\":[]},{\"id\":\"mail.confirmation_retries\",\"title\":\"Retry settings of send_confirmation\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"send_confirmation\",\"autoretry_for\",\"max_retries\",\"retry_backoff\"],\"requires\":[]}],\"stated\":[{\"id\":\"listing.default\",\"span\":\"sorted by SKU\",\"options\":[\"new\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1a57c299c59a1119
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"mail.confirmation_retries\",\"cite\":[{\"n\":21,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"autoretry_for=(OSError,), retry_backoff=True, max_retries=5\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"schedule.celery_timezone\",\"cite\":[{\"n\":20,\"quote\":\"TIME_ZONE = \\\"America/Chicago\\\"\"},{\"n\":5,\"quote\":\"from celery import Celery\"}],\"value\":\"Django''s TIME_ZONE, America/Chicago, which Celery uses unless CELERY_TIMEZONE is set\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"schedule.entries\",\"cite\":[{\"n\":2,\"quote\":\"shop.tasks.cancel_unpaid_orders\"}],\"value\":\"cancel-unpaid, every 3600 seconds\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.pagination\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":19,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"Run pytest and ruff check . before finishing; anything that sends mail belongs in a Celery task; never edit a merged migration\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
