---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=a1ee924b1b081d55
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"deletion.mode\",\"header\":\"Deletion\",\"text\":\"Should a deleted account be recoverable, or gone for good?\",\"why\":\"An erased account can''t be brought back, and a hidden one still holds personal data.\",\"options\":[{\"id\":\"soft\",\"label\":\"Hidden, but recoverable\",\"consequence\":\"Can be restored; you still hold the customer''s personal data\"},{\"id\":\"hard\",\"label\":\"Gone for good\",\"consequence\":\"Satisfies erasure requests; undoing a mistake needs a backup\"}]},{\"id\":\"deletion.related\",\"header\":\"Their data\",\"text\":\"What happens to a customer''s history when they delete their account?\",\"why\":\"Deleting it can remove data that others need; leaving it can break pages.\",\"options\":[{\"id\":\"keep\",\"label\":\"Kept, detached or anonymous\",\"consequence\":\"Your totals and other people''s history stay whole\"},{\"id\":\"cascade\",\"label\":\"Deleted with the account\",\"consequence\":\"Nothing is left, including what you or others relied on\"},{\"id\":\"block\",\"label\":\"Refuse while any remains\",\"consequence\":\"Nothing is lost by accident; customers must clear it first\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=f4e23707f7a47697
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"keep\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=32f3a4c040da3f27
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let customers delete their account, keeping their orders for accounting with the name, email and address stripped.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=87becc4f1d6ad395
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"customer\",\"user\",\"account\",\"destroy\",\"deleted_at\",\"anonymize\",\"order\",\"session\"],\"decisions\":[{\"id\":\"account.open_business\",\"title\":\"With open orders, bookings or balances\",\"kind\":\"choice\",\"question\":\"What happens if the customer still has an open order, booking or balance?\",\"options\":[{\"id\":\"block\",\"label\":\"Deletion waits until they are settled\",\"consequence\":\"The customer is shown what to finish or cancel first\",\"prunes\":[]},{\"id\":\"cancel\",\"label\":\"They are cancelled\",\"consequence\":\"Deletion goes ahead, and refunds may be due\",\"prunes\":[]}],\"recommend\":\"block\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order\",\"booking\",\"balance\",\"pending\"],\"requires\":[]},{\"id\":\"account.email_reuse\",\"title\":\"Signing up again with the same email\",\"kind\":\"choice\",\"question\":\"Can a deleted customer''s email be used to sign up again?\",\"options\":[{\"id\":\"fresh\",\"label\":\"Starts a fresh account\",\"consequence\":\"The address is freed once deletion is final\",\"prunes\":[]},{\"id\":\"blocked\",\"label\":\"Is refused\",\"consequence\":\"Stops repeat sign-ups, but keeps a trace of the address\",\"prunes\":[]}],\"recommend\":\"fresh\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"email\",\"unique\",\"registration\"],\"requires\":[]},{\"id\":\"account.financial_records\",\"title\":\"Financial records tied to a customer\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"invoice\",\"payment\",\"receipt\",\"order\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=516ed8233280a1a2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"account.late_payment\",\"title\":\"A checkout paid after deletion\",\"kind\":\"choice\",\"question\":\"What should happen if a Stripe checkout opened earlier is paid after the account is deleted?\",\"options\":[{\"id\":\"flag\",\"label\":\"Is flagged for staff to refund\",\"consequence\":\"The order stays cancelled and no confirmation is sent\",\"prunes\":[]},{\"id\":\"refund\",\"label\":\"Is refunded automatically\",\"consequence\":\"No staff work, but the webhook must issue refunds\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Late payment\",\"why\":\"The webhook marks an order paid whatever its status and queues a confirmation.\",\"terms\":[\"stripe_webhook\",\"send_confirmation\",\"start_checkout\"],\"requires\":[{\"id\":\"account.open_business\",\"options\":[\"cancel\"]}]}],\"verdicts\":[{\"id\":\"today.cascades\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"},{\"n\":1,\"quote\":\"on_delete=models.CASCADE\"}],\"value\":\"Order.customer is PROTECT, so deleting a user with orders fails; order lines cascade with their order\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.references\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"},{\"n\":6,\"quote\":\"order = models.ForeignKey(Order\"}],\"value\":\"to the user from Order.customer (not nullable); to Order from OrderLine.order\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"}],\"value\":\"Order.customer, a foreign key to the user\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"deletion.related\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"}],\"value\":\"orders are protected from a user''s deletion, and hold a shipping address and payment reference\",\"options\":[\"keep\"],\"settles\":false,\"differs\":[]},{\"id\":\"account.financial_records\",\"cite\":[{\"n\":25,\"quote\":\"class Order(models.Model)\"},{\"n\":26,\"quote\":\"payment_intent = models.CharField\"}],\"value\":\"orders, with their priced lines and Stripe payment_intent\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"account.open_business\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"}],\"value\":\"orders can be pending, or paid but not yet shipped\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.background\",\"cite\":[{\"n\":19,\"quote\":\"def cancel_unpaid_orders()\"},{\"n\":18,\"quote\":\"def stripe_webhook(request)\"}],\"value\":\"cancel_unpaid_orders, run hourly; send_confirmation, queued by the Stripe webhook\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"account.late_payment\",\"cite\":[{\"n\":18,\"quote\":\"def stripe_webhook(request)\"}],\"value\":\"the webhook marks the order paid without checking its status or customer, then queues a confirmation\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"deletion.shared\",\"reason\":\"No content shared between customers appears in this shop\"}]}\n"},"finish_reason":"stop"}]}'
