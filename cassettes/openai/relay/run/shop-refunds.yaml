---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b7ba637e7774b562
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"order\",\"refund\",\"payment\",\"charge\",\"admin\",\"status\",\"webhook\",\"mailer\"],\"decisions\":[{\"id\":\"refunds.dashboard_sync\",\"title\":\"Refunds made in the payment dashboard\",\"kind\":\"choice\",\"question\":\"Should refunds made directly in the payment dashboard also update the order?\",\"options\":[{\"id\":\"sync\",\"label\":\"Update the order automatically\",\"consequence\":\"Orders stay right either way; needs provider refund events\",\"prunes\":[]},{\"id\":\"admin_only\",\"label\":\"Track admin refunds only\",\"consequence\":\"Less work, but dashboard refunds still leave orders stale\",\"prunes\":[]}],\"recommend\":\"sync\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"webhook\",\"refunded\",\"event\"],\"requires\":[]},{\"id\":\"refunds.past_manual\",\"title\":\"Orders already refunded by hand\",\"kind\":\"choice\",\"question\":\"What should happen to orders that were refunded by hand but still show as paid?\",\"options\":[{\"id\":\"check\",\"label\":\"Check the provider when staff refund\",\"consequence\":\"No double refund; untouched old orders stay stale\",\"prunes\":[]},{\"id\":\"backfill\",\"label\":\"Correct them all once, without emails\",\"consequence\":\"Old orders become accurate; past sales totals change\",\"prunes\":[]}],\"recommend\":\"check\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refunded\",\"payment_id\",\"status\"],\"requires\":[]},{\"id\":\"refunds.unshipped\",\"title\":\"Fully refunding an unshipped order\",\"kind\":\"choice\",\"question\":\"Should a full refund stop an order that has not been fulfilled yet?\",\"options\":[{\"id\":\"stop\",\"label\":\"Stops fulfilment\",\"consequence\":\"Refunded goods are not sent out by mistake\",\"prunes\":[]},{\"id\":\"separate\",\"label\":\"Leaves fulfilment alone\",\"consequence\":\"Staff must remember to cancel the order separately\",\"prunes\":[]}],\"recommend\":\"stop\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"fulfillment\",\"shipped\",\"cancel\",\"status\"],\"requires\":[]},{\"id\":\"orders.admin_actions\",\"title\":\"Order actions in the admin today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"admin\",\"order\",\"action\"],\"requires\":[]},{\"id\":\"orders.payment_reference\",\"title\":\"Provider payment reference on orders\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"payment_intent\",\"charge_id\",\"transaction_id\"],\"requires\":[]}],\"stated\":[{\"id\":\"refunds.who\",\"span\":\"I want staff to be able to refund an order from the admin\",\"options\":[\"staff\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=e6d94394029cbb42
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"refunds.amount\",\"header\":\"Refunds\",\"text\":\"Should staff refund only whole orders, or part of an order too?\",\"why\":\"Refunded money can''t be recalled, and partial refunds need their own records.\",\"options\":[{\"id\":\"full\",\"label\":\"Whole order only\",\"consequence\":\"The customer gets everything back; the order is marked refunded\"},{\"id\":\"partial\",\"label\":\"Any amount, up to what was paid\",\"consequence\":\"Each refund is recorded; needs rules for tax and shipping\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4243cc6c09b2b544
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"refunds.webhook_replay\",\"title\":\"A late or repeated checkout event\",\"kind\":\"choice\",\"question\":\"The Stripe webhook marks an order paid whatever its status; should it leave refunded orders alone?\",\"options\":[{\"id\":\"guard\",\"label\":\"Only mark pending orders paid\",\"consequence\":\"A redelivered event can''t undo a refund or resend the confirmation\",\"prunes\":[]},{\"id\":\"leave\",\"label\":\"Leave the webhook as it is\",\"consequence\":\"A refunded order could show as paid again\",\"prunes\":[]}],\"recommend\":\"guard\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Webhook\",\"why\":\"A redelivered event would overwrite the refunded status.\",\"terms\":[\"stripe_webhook\",\"status\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"refunds.webhook_replay\",\"cite\":[{\"n\":15,\"quote\":\"def stripe_webhook(request):\"}],\"value\":\"checkout.session.completed sets the order to paid without checking its status\",\"options\":[\"guard\"],\"settles\":false,\"differs\":[]},{\"id\":\"orders.payment_reference\",\"cite\":[{\"n\":19,\"quote\":\"payment_intent = models.CharField\"},{\"n\":15,\"quote\":\"def stripe_webhook(request):\"}],\"value\":\"Order.payment_intent, set by the Stripe webhook when checkout completes; may be blank\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"refunds.dashboard_sync\",\"cite\":[{\"n\":15,\"quote\":\"def stripe_webhook(request):\"},{\"n\":16,\"quote\":\"def read_event(request):\"}],\"value\":\"a signature-checked Stripe webhook already handles completed checkouts\",\"options\":[\"sync\"],\"settles\":false,\"differs\":[]},{\"id\":\"email.stub\",\"cite\":[{\"n\":8,\"quote\":\"console.EmailBackend\"},{\"n\":7,\"quote\":\"amazon_ses.EmailBackend\"}],\"value\":\"console backend by default; production sends through Amazon SES\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.transport\",\"cite\":[{\"n\":7,\"quote\":\"anymail.backends.amazon_ses.EmailBackend\"}],\"value\":\"the existing backend, Amazon SES through Anymail in production\",\"options\":[\"existing\"],\"settles\":true,\"differs\":[]},{\"id\":\"email.sending\",\"cite\":[{\"n\":15,\"quote\":\"def stripe_webhook(request):\"}],\"value\":\"order confirmations are queued as a Celery task\",\"options\":[\"background\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.database\",\"cite\":[{\"n\":7,\"quote\":\"EMAIL_BACKEND\"},{\"n\":8,\"quote\":\"EMAIL_BACKEND\"}],\"value\":\"SQLite by default, PostgreSQL in production\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=2cce3ee9c8fce7b0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"partial\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=125ea51814a6871c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let staff refund an order in full or in part from the admin, updating the order and emailing the customer about it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
