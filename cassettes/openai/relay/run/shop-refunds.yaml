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
        body: operation=expand&instruction=00033525ff2c5ac9&input=fa3dd75d11348689
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"order\",\"refund\",\"payment\",\"admin\",\"status\",\"charge\",\"payment_intent\",\"mailer\"],\"decisions\":[{\"id\":\"refunds.dashboard\",\"title\":\"Refunds made in the payment dashboard\",\"kind\":\"choice\",\"question\":\"How should orders reflect past or future refunds made by hand in the dashboard?\",\"options\":[{\"id\":\"check\",\"label\":\"Check when staff refund\",\"consequence\":\"Prevents double refunds; other orders stay out of date\",\"prunes\":[]},{\"id\":\"sync\",\"label\":\"Sync new ones automatically\",\"consequence\":\"Also keeps orders current from now on; needs a webhook\",\"prunes\":[]},{\"id\":\"backfill\",\"label\":\"Sync new and past ones\",\"consequence\":\"Also corrects forgotten orders, without emailing those customers\",\"prunes\":[]}],\"recommend\":\"sync\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"webhook\",\"refunded\",\"amount_refunded\",\"reconcile\"],\"requires\":[]},{\"id\":\"refunds.fulfilment\",\"title\":\"Fully refunding an unshipped order\",\"kind\":\"choice\",\"question\":\"Does a full refund stop an order that has not shipped yet?\",\"options\":[{\"id\":\"cancel\",\"label\":\"Also stops shipment\",\"consequence\":\"Refunded goods are not sent out by mistake\",\"prunes\":[]},{\"id\":\"separate\",\"label\":\"Only returns the money\",\"consequence\":\"Staff must remember to cancel the order separately\",\"prunes\":[]}],\"recommend\":\"cancel\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"fulfillment\",\"shipped\",\"cancel\",\"status\"],\"requires\":[]},{\"id\":\"refunds.email_timing\",\"title\":\"The customer is emailed\",\"kind\":\"choice\",\"question\":\"When does the refund email go out?\",\"options\":[{\"id\":\"confirmed\",\"label\":\"Once the provider confirms success\",\"consequence\":\"No false promises; pending refunds delay the email\",\"prunes\":[]},{\"id\":\"accepted\",\"label\":\"Once the refund is submitted\",\"consequence\":\"Immediate reassurance, though the refund could still fail\",\"prunes\":[]}],\"recommend\":\"confirmed\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"pending\",\"succeeded\",\"refund\"],\"requires\":[]},{\"id\":\"refunds.payment_reference\",\"title\":\"Orders link to their payment by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"payment_intent\",\"charge_id\",\"transaction_id\"],\"requires\":[]},{\"id\":\"refunds.admin_actions\",\"title\":\"Order actions in the admin today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"admin\",\"order\",\"action\"],\"requires\":[]}],\"stated\":[{\"id\":\"refunds.who\",\"span\":\"I want staff to be able to refund an order from the admin\",\"options\":[\"staff\"]}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=29f5d8e6c0c0e0db
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"refunds.payment_reference\",\"cite\":[{\"n\":21,\"quote\":\"payment_intent = models.CharField(max_length=64, blank=True)\"}],\"value\":\"Order.payment_intent, which may be blank\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":20,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"money is integer cents, mail is sent from Celery tasks, and merged migrations are never edited\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.sending\",\"cite\":[{\"n\":20,\"quote\":\"Never edit a migration\"}],\"value\":\"in a Celery task, as the written rules require for all mail\",\"options\":[\"background\"],\"settles\":true,\"differs\":[]},{\"id\":\"email.stub\",\"cite\":[{\"n\":7,\"quote\":\"console.EmailBackend\"},{\"n\":5,\"quote\":\"amazon_ses.EmailBackend\"}],\"value\":\"the console backend by default, Amazon SES in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"refunds.fulfilment\",\"cite\":[{\"n\":22,\"quote\":\"class Order(models.Model)\"}],\"value\":\"orders are pending, paid, shipped or cancelled, with no refunded status\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"refunds.dashboard\",\"cite\":[{\"n\":23,\"quote\":\"views.order_list\"}],\"value\":\"a Stripe webhook route already exists at hooks/stripe/\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
