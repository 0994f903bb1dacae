---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6844a121a43ee5fb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"schedule\"],\"dropped\":[{\"id\":\"listing.where\",\"reason\":\"An emailed report has no client side\"},{\"id\":\"listing.state\",\"reason\":\"No view to keep\"},{\"id\":\"today.pagination\",\"reason\":\"One email, no paging\"},{\"id\":\"today.client\",\"reason\":\"No API is involved\"}],\"precedent\":\"the same retry settings as send_confirmation\",\"terms\":[\"send_confirmation\",\"send_mail\",\"Product\",\"stock\",\"sku\",\"CELERY_BEAT_SCHEDULE\",\"crontab\",\"shared_task\"],\"decisions\":[{\"id\":\"today.celery_timezone\",\"title\":\"Celery beat''s time zone\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"CELERY_TIMEZONE\",\"TIME_ZONE\",\"enable_utc\",\"crontab\"],\"requires\":[]}],\"stated\":[{\"id\":\"listing.default\",\"span\":\"sorted by SKU\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c90d363096b4b9e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"today.celery_timezone\",\"cite\":[{\"n\":13,\"quote\":\"TIME_ZONE = \\\"America/Chicago\\\"\"},{\"n\":5,\"quote\":\"from celery import Celery\"}],\"value\":\"Django''s America/Chicago, unless CELERY_TIMEZONE overrides it; the lines shown set none\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"schedule.failure\",\"cite\":[{\"n\":8,\"quote\":\"def send_confirmation(order_id):\"}],\"value\":\"send_confirmation retries on OSError with backoff, up to 5 times\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"schedule.zone\",\"span\":\"daily at 07:00 America/Chicago\",\"options\":[\"local\"]},{\"id\":\"schedule.failure\",\"span\":\"the same retry settings as send_confirmation\",\"options\":[]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=eb7e609d825b6ecf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a daily Celery beat task that emails stock@shop.example a list of products with stock below 5.\",\"constraints\":[\"Send nothing if there are none.\",\"Use send_mail and the same retry settings as send_confirmation.\",\"No model changes.\"]}\n"},"finish_reason":"stop"}]}'
