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
        body: operation=expand&instruction=00033525ff2c5ac9&input=a971790489fe8ec8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"customer\",\"user\",\"account\",\"order\",\"address\",\"invoice\",\"session\",\"anonymize\"],\"decisions\":[{\"id\":\"account.open_orders\",\"title\":\"With orders or refunds still open\",\"kind\":\"choice\",\"question\":\"What happens if a customer deletes their account while an order or refund is in progress?\",\"options\":[{\"id\":\"block\",\"label\":\"Deletion is refused for now\",\"consequence\":\"They are told why and can retry once it completes\",\"prunes\":[]},{\"id\":\"defer\",\"label\":\"Close now, erase afterwards\",\"consequence\":\"Login ends at once; details stay until everything is settled\",\"prunes\":[]}],\"recommend\":\"block\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order\",\"status\",\"pending\",\"refund\"],\"requires\":[]},{\"id\":\"account.billing_details\",\"title\":\"Names and addresses on past invoices\",\"kind\":\"choice\",\"question\":\"Should issued invoices keep the customer''s billing details after deletion?\",\"options\":[{\"id\":\"keep\",\"label\":\"Kept for accounting\",\"consequence\":\"Tax records stay valid, but some personal data remains\",\"prunes\":[]},{\"id\":\"erase\",\"label\":\"Erased with the account\",\"consequence\":\"Only amounts remain, which may break record-keeping rules\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"invoice\",\"billing_address\",\"order\",\"tax\"],\"requires\":[{\"id\":\"deletion.related\",\"options\":[\"keep\"]}]},{\"id\":\"account.email_reuse\",\"title\":\"Signing up again with the same email\",\"kind\":\"choice\",\"question\":\"Can a deleted customer register again with the same email address?\",\"options\":[{\"id\":\"fresh\",\"label\":\"Starts a fresh account\",\"consequence\":\"The address is freed and no history returns\",\"prunes\":[]},{\"id\":\"blocked\",\"label\":\"Is refused\",\"consequence\":\"Stops repeat sign-up offers, but keeps a trace of them\",\"prunes\":[]}],\"recommend\":\"fresh\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"email\",\"unique\",\"register\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=01bda4cc40931797
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"today.cascades\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"},{\"n\":1,\"quote\":\"on_delete=models.CASCADE\"}],\"value\":\"Order.customer is PROTECT, so deleting a user with orders fails; deleting an order deletes its lines\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"deletion.related\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"}],\"value\":\"orders require a customer, are protected from that customer''s deletion, and hold payment references\",\"options\":[\"keep\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"}],\"value\":\"Order.customer, a foreign key to the auth user\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.references\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"},{\"n\":6,\"quote\":\"order = models.ForeignKey(Order\"}],\"value\":\"to the user from Order.customer, and to Order from OrderLine.order\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"account.billing_details\",\"cite\":[{\"n\":16,\"quote\":\"shipping_address = models.TextField()\"}],\"value\":\"each order holds its own shipping address, which anonymising the user alone would leave behind\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"account.open_orders\",\"cite\":[{\"n\":15,\"quote\":\"class Order(models.Model)\"}],\"value\":\"orders are pending, paid, shipped or cancelled; there is no refund status\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.background\",\"cite\":[{\"n\":25,\"quote\":\"DEFAULT_FROM_EMAIL\"}],\"value\":\"cancel_unpaid_orders, scheduled hourly on Celery beat\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"deletion.shared\",\"reason\":\"The shop''s models show no content shared between customers\"}]}"},"finish_reason":"stop"}]}'
