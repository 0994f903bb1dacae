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
        body: operation=expand&instruction=00033525ff2c5ac9&input=654683fbefc7fb18
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"listing.where\",\"reason\":\"An emailed list has no client side\"},{\"id\":\"listing.state\",\"reason\":\"No page or filters to keep\"},{\"id\":\"today.pagination\",\"reason\":\"One email, nothing is paged\"},{\"id\":\"today.client\",\"reason\":\"No API is involved\"}],\"precedent\":\"the same retry settings as send_confirmation\",\"terms\":[\"send_confirmation\",\"send_mail\",\"Product\",\"stock\",\"sku\",\"beat_schedule\",\"CELERY_TIMEZONE\",\"crontab\"],\"decisions\":[{\"id\":\"email.sender_today\",\"title\":\"Sender address today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"DEFAULT_FROM_EMAIL\",\"from_email\",\"send_mail\"],\"requires\":[]}],\"stated\":[{\"id\":\"schedule.zone\",\"span\":\"daily at 07:00 America/Chicago\",\"options\":[\"local\"]},{\"id\":\"listing.default\",\"span\":\"sorted by SKU\",\"options\":[\"new\"]},{\"id\":\"schedule.failure\",\"span\":\"the same retry settings as send_confirmation\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=9af43a6021aef0e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"schedule.entries\",\"cite\":[{\"n\":1,\"quote\":\"shop.tasks.cancel_unpaid_orders\"}],\"value\":\"cancel-unpaid, which runs cancel_unpaid_orders every hour\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.code\",\"cite\":[{\"n\":14,\"quote\":\"def send_confirmation(order_id):\"},{\"n\":15,\"quote\":\"class Product(models.Model):\"}],\"value\":\"send_confirmation, with autoretry_for=(OSError,), retry_backoff=True and max_retries=5; Product; CELERY_BEAT_SCHEDULE\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.background\",\"cite\":[{\"n\":19,\"quote\":\"def send_confirmation\"},{\"n\":1,\"quote\":\"cancel_unpaid_orders\"}],\"value\":\"the Celery tasks send_confirmation and cancel_unpaid_orders\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.sender_today\",\"cite\":[{\"n\":21,\"quote\":\"DEFAULT_FROM_EMAIL = \\\"orders@shop.example\\\"\"},{\"n\":14,\"quote\":\"def send_confirmation\"}],\"value\":\"DEFAULT_FROM_EMAIL (orders@shop.example by default), used by passing None as the sender\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":20,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"Anything that sends mail belongs in a Celery task; run pytest and ruff check . before finishing; never edit a merged migration\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
