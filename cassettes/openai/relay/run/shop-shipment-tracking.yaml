---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=1f9531035dfd5ff6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add tracking numbers to orders, with a \\\"Mark shipped\\\" admin action that emails the customer the number, and show the number on /orders/.\",\"constraints\":[\"No backfill.\",\"It only affects paid orders that have a tracking number\",\"Same retries as send_confirmation.\",\"Show the number as plain text on /orders/, only to the order''s owner.\",\"No carrier API, no SMS, no new dependencies.\"]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=7748eb07b684e0b9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"field.values\",\"reason\":\"Free text, not a set of values\"}],\"precedent\":\"Same retries as send_confirmation\",\"terms\":[\"Order\",\"OrderAdmin\",\"send_confirmation\",\"status\",\"paid\",\"shipped\",\"tracking_number\",\"shipped_at\"],\"decisions\":[{\"id\":\"orders.statuses\",\"title\":\"Order statuses today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"paid\",\"shipped\",\"choices\"],\"requires\":[]}],\"stated\":[{\"id\":\"field.existing\",\"span\":\"No backfill.\",\"options\":[\"empty\"]},{\"id\":\"field.code\",\"span\":\"Order.tracking_number, CharField(max_length=40, blank=True)\",\"options\":[\"text\"]},{\"id\":\"field.shown\",\"span\":\"Show the number as plain text on /orders/, only to the order''s owner.\",\"options\":[]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=dcf77aeafecd9c38
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"orders.statuses\",\"cite\":[{\"n\":19,\"quote\":\"class Order(models.Model):\"}],\"value\":\"pending (the default), paid, shipped and cancelled\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.background\",\"cite\":[{\"n\":18,\"quote\":\"def send_confirmation(order_id):\"}],\"value\":\"send_confirmation retries on OSError with backoff, up to 5 times\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.guards\",\"cite\":[{\"n\":11,\"quote\":\"@login_required\"}],\"value\":\"order_list requires login and lists only the signed-in customer''s orders\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.fields\",\"cite\":[{\"n\":19,\"quote\":\"class Order(models.Model):\"}],\"value\":\"Order has customer, status, shipping_address, payment_intent and created_at\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":21,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"never edit a merged migration; send mail from a Celery task; run pytest and ruff check . before finishing\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.payments\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
