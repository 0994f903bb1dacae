---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=4917d5f31d03251f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"field.values\",\"reason\":\"Free text, not a set of values\"},{\"id\":\"permissions.live\",\"reason\":\"How rights are granted does not change\"},{\"id\":\"permissions.denied\",\"reason\":\"Existing admin and order pages already handle this\"}],\"precedent\":\"Same retries as send_confirmation\",\"terms\":[\"Order\",\"OrderAdmin\",\"send_confirmation\",\"tracking_number\",\"shipped_at\",\"status\",\"paid\",\"shared_task\"],\"decisions\":[],\"stated\":[{\"id\":\"field.existing\",\"span\":\"No backfill.\",\"options\":[\"empty\"]},{\"id\":\"field.shown\",\"span\":\"Show the number as plain text on /orders/, only to the order''s owner.\",\"options\":[]},{\"id\":\"permissions.model\",\"span\":\"for any staff user with change permission on orders\",\"options\":[]},{\"id\":\"email.recipients\",\"span\":\"sends the customer a plain-text email with the number\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=004873ce240bc78d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"today.ownership\",\"cite\":[{\"n\":17,\"quote\":\"class Order(models.Model)\"}],\"value\":\"Order.customer, a foreign key to the user model\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.sender\",\"cite\":[{\"n\":16,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"send_mail in a Celery task, retried on OSError with backoff up to 5 times\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.stub\",\"cite\":[{\"n\":9,\"quote\":\"console.EmailBackend\"},{\"n\":8,\"quote\":\"amazon_ses.EmailBackend\"}],\"value\":\"the console backend by default, Amazon SES in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.transport\",\"cite\":[{\"n\":8,\"quote\":\"amazon_ses.EmailBackend\"},{\"n\":16,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"the existing Django mail backend, Amazon SES in production\",\"options\":[\"existing\"],\"settles\":true,\"differs\":[]},{\"id\":\"request.fields\",\"cite\":[{\"n\":17,\"quote\":\"class Order(models.Model)\"}],\"value\":\"Order has customer, status (pending, paid, shipped, cancelled), shipping_address, payment_intent and created_at\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"permissions.model\",\"reason\":\"The request names Django''s existing change permission\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=1f9531035dfd5ff6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add tracking numbers to orders, with a \\\"Mark shipped\\\" admin action that emails the customer the number, and show the number on /orders/.\",\"constraints\":[\"No backfill.\",\"It only affects paid orders that have a tracking number\",\"Same retries as send_confirmation.\",\"Show the number as plain text on /orders/, only to the order''s owner.\",\"No carrier API, no SMS, no new dependencies.\"]}\n"},"finish_reason":"stop"}]}'
