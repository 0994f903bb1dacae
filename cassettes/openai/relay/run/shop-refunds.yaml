---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=e6d94394029cbb42
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"refunds.amount\",\"header\":\"Refunds\",\"text\":\"Should staff refund only whole orders, or part of an order too?\",\"why\":\"Refunded money can''t be recalled, and partial refunds need their own records.\",\"options\":[{\"id\":\"full\",\"label\":\"Whole order only\",\"consequence\":\"The customer gets everything back; the order is marked refunded\"},{\"id\":\"partial\",\"label\":\"Any amount, up to what was paid\",\"consequence\":\"Each refund is recorded; needs rules for tax and shipping\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=2cce3ee9c8fce7b0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"partial\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=26fae6eb09bb8a31
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"Order\", \"refund\", \"payment_id\", \"status\", \"admin\", \"webhook\", \"send_mail\"], \"decisions\": [{\"id\": \"refunds.outside\", \"title\": \"Refunds made in the payment dashboard\", \"kind\": \"choice\", \"question\": \"Should refunds made in the payment dashboard also update the order?\", \"options\": [{\"id\": \"sync\", \"label\": \"Update the order automatically\", \"consequence\": \"Orders stay right wherever staff refund; needs provider events\", \"prunes\": []}, {\"id\": \"check\", \"label\": \"Only check when refunding in the admin\", \"consequence\": \"Prevents double refunds, but dashboard refunds still leave stale orders\", \"prunes\": []}], \"recommend\": \"sync\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"webhook\", \"refunded\", \"amount_refunded\"], \"requires\": []}, {\"id\": \"refunds.past\", \"title\": \"Orders already refunded by hand\", \"kind\": \"choice\", \"question\": \"Should orders refunded by hand in the past be corrected?\", \"options\": [{\"id\": \"list\", \"label\": \"List mismatches for review\", \"consequence\": \"Nothing changes until staff confirm; no emails go out\", \"prunes\": []}, {\"id\": \"fix\", \"label\": \"Correct them from the provider\", \"consequence\": \"Past sales figures change; no emails go out\", \"prunes\": []}, {\"id\": \"leave\", \"label\": \"Leave them\", \"consequence\": \"Some refunded orders keep showing as paid\", \"prunes\": []}], \"recommend\": \"list\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"Order\", \"status\", \"payment_id\", \"reconcile\"], \"requires\": []}, {\"id\": \"refunds.unshipped\", \"title\": \"Refunding an unshipped order\", \"kind\": \"choice\", \"question\": \"Does a full refund also stop an order from shipping?\", \"options\": [{\"id\": \"cancel\", \"label\": \"Stops fulfilment\", \"consequence\": \"Refunded goods are not sent out by mistake\", \"prunes\": []}, {\"id\": \"separate\", \"label\": \"Only returns the money\", \"consequence\": \"Staff must remember to cancel separately\", \"prunes\": []}], \"recommend\": \"cancel\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"fulfillment\", \"shipped\", \"cancelled\", \"status\"], \"requires\": []}], \"stated\": [{\"id\": \"refunds.who\", \"span\": \"I want staff to be able to refund an order from the admin\", \"options\": [\"staff\"]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=08a9ec2095c410bd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"refunds.reference\", \"cite\": [{\"n\": 19, \"quote\": \"payment_intent = models.CharField(max_length=64, blank=True)\"}], \"value\": \"Order.payment_intent, which may be blank\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"email.stub\", \"cite\": [{\"n\": 7, \"quote\": \"django.core.mail.backends.console.EmailBackend\"}, {\"n\": 5, \"quote\": \"anymail.backends.amazon_ses.EmailBackend\"}], \"value\": \"console backend by default; production sends through Amazon SES\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 24, \"quote\": \"Never edit a migration that has been merged\"}], \"value\": \"Mail is sent from Celery tasks; money is integer cents, never floats; never edit a merged migration; run pytest and ruff check before finishing\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"refunds.existing\", \"cite\": [{\"n\": 16, \"quote\": \"class Order(models.Model):\"}, {\"n\": 20, \"quote\": \"def cancel_unpaid_orders():\"}], \"value\": \"a cancel_unpaid_orders task; statuses are pending, paid, shipped and cancelled, with no refunded status\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"refunds.outside\", \"cite\": [{\"n\": 22, \"quote\": \"def stripe_webhook(request):\"}], \"value\": \"A Stripe webhook handler already exists\", \"options\": [\"sync\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=c01b3a4969fa7231
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Let staff refund an order fully or partially from the admin, updating the order and emailing the customer about it.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
