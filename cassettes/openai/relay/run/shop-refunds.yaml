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
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=125ea51814a6871c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let staff refund an order in full or in part from the admin, updating the order and emailing the customer about it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3bc09cd20b2951de
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"order\",\"refund\",\"payment\",\"admin\",\"status\",\"staff\",\"webhook\",\"mailer\"],\"decisions\":[{\"id\":\"refunds.dashboard_sync\",\"title\":\"Refunds made in the payment dashboard\",\"kind\":\"choice\",\"question\":\"Should refunds still made in the payment dashboard update the order too?\",\"options\":[{\"id\":\"sync\",\"label\":\"Update the order automatically\",\"consequence\":\"A provider webhook keeps orders right wherever staff refund\",\"prunes\":[]},{\"id\":\"check\",\"label\":\"Are noticed only when staff try to refund\",\"consequence\":\"No double refunds, but orders can still go stale\",\"prunes\":[]}],\"recommend\":\"sync\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"webhook\",\"refunded\",\"charge\",\"event\"],\"requires\":[]},{\"id\":\"refunds.past\",\"title\":\"Orders already refunded by hand\",\"kind\":\"choice\",\"question\":\"Should orders refunded by hand in the past be corrected?\",\"options\":[{\"id\":\"on_attempt\",\"label\":\"Corrected when a refund is tried\",\"consequence\":\"Provider is checked first; other old orders stay wrong\",\"prunes\":[]},{\"id\":\"backfill\",\"label\":\"Corrected once from the provider, without emails\",\"consequence\":\"Old orders become accurate; past sales figures may change\",\"prunes\":[]}],\"recommend\":\"on_attempt\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order\",\"refunded\",\"payment_id\",\"backfill\"],\"requires\":[]},{\"id\":\"refunds.fulfilment\",\"title\":\"A fully refunded order that has not shipped\",\"kind\":\"choice\",\"question\":\"Does a full refund stop an unshipped order from going out?\",\"options\":[{\"id\":\"stop\",\"label\":\"Is marked refunded and not shipped\",\"consequence\":\"Goods don''t go out after the money is returned\",\"prunes\":[]},{\"id\":\"separate\",\"label\":\"Ships unless staff cancel it\",\"consequence\":\"Allows goodwill refunds, but staff must remember to cancel\",\"prunes\":[]}],\"recommend\":\"stop\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"shipped\",\"fulfillment\",\"cancel\"],\"requires\":[]},{\"id\":\"refunds.email_when\",\"title\":\"The customer is emailed\",\"kind\":\"choice\",\"question\":\"When should the refund email go out?\",\"options\":[{\"id\":\"confirmed\",\"label\":\"Once the provider confirms the refund\",\"consequence\":\"Pending or rejected refunds send no premature email\",\"prunes\":[]},{\"id\":\"submitted\",\"label\":\"As soon as staff submit it\",\"consequence\":\"Faster notice, but a failure needs a correction\",\"prunes\":[]}],\"recommend\":\"confirmed\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refund\",\"pending\",\"succeeded\",\"mailer\"],\"requires\":[]},{\"id\":\"admin.orders\",\"title\":\"Order pages and actions in the admin\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"admin\",\"order\",\"action\"],\"requires\":[]}],\"stated\":[{\"id\":\"refunds.who\",\"span\":\"I want staff to be able to refund an order from the admin\",\"options\":[\"staff\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=6d3d47d707254909
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"refunds.webhook_replay\",\"title\":\"A repeated checkout event on a refunded order\",\"kind\":\"choice\",\"question\":\"How should the checkout webhook be kept from setting a refunded order back to paid?\",\"options\":[{\"id\":\"guard\",\"label\":\"Is ignored once the payment is recorded\",\"consequence\":\"The refund stands and no second confirmation goes out\",\"prunes\":[]},{\"id\":\"dedupe\",\"label\":\"Is ignored by storing handled event ids\",\"consequence\":\"Covers every event type, but needs a new table\",\"prunes\":[]}],\"recommend\":\"guard\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Replays\",\"why\":\"Stripe can redeliver events, and the handler sets paid whatever the status.\",\"terms\":[\"stripe_webhook\",\"status\",\"send_confirmation\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"refunds.reference\",\"cite\":[{\"n\":19,\"quote\":\"payment_intent = models.CharField(max_length=64, blank=True)\"},{\"n\":26,\"quote\":\"def stripe_webhook(request):\"}],\"value\":\"the Stripe PaymentIntent id in Order.payment_intent, set when checkout completes; it can be blank\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"refunds.existing\",\"cite\":[{\"n\":16,\"quote\":\"class Order(models.Model):\"},{\"n\":20,\"quote\":\"def cancel_unpaid_orders():\"}],\"value\":\"a cancel_unpaid_orders task; statuses are pending, paid, shipped and cancelled, with no refunded status\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"refunds.dashboard_sync\",\"cite\":[{\"n\":26,\"quote\":\"def stripe_webhook(request):\"},{\"n\":27,\"quote\":\"def read_event(request):\"}],\"value\":\"a signature-checked Stripe webhook already handles checkout.session.completed\",\"options\":[\"sync\"],\"settles\":false,\"differs\":[]},{\"id\":\"email.stub\",\"cite\":[{\"n\":7,\"quote\":\"django.core.mail.backends.console.EmailBackend\"},{\"n\":5,\"quote\":\"anymail.backends.amazon_ses.EmailBackend\"}],\"value\":\"the console backend by default; production sends through Amazon SES\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.sending\",\"cite\":[{\"n\":22,\"quote\":\"def send_confirmation(order_id):\"},{\"n\":26,\"quote\":\"def stripe_webhook(request):\"}],\"value\":\"order confirmations are queued as a Celery task\",\"options\":[\"background\"],\"settles\":false,\"differs\":[]},{\"id\":\"refunds.webhook_replay\",\"cite\":[{\"n\":26,\"quote\":\"def stripe_webhook(request):\"}],\"value\":\"the webhook sets the order to paid and queues a confirmation whatever its current status\",\"options\":[\"guard\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
