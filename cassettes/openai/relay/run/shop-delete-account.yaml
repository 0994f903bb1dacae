---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=44ae83d93fd36b6e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"privacy\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"customer\",\"account\",\"user\",\"order\",\"invoice\",\"subscription\",\"session\",\"anonymize\"],\"decisions\":[{\"id\":\"account.open_business\",\"title\":\"With unfinished orders or money owed\",\"kind\":\"choice\",\"question\":\"What happens if the customer still has an open order, booking or balance?\",\"options\":[{\"id\":\"block\",\"label\":\"Refuse until settled\",\"consequence\":\"They see what must be finished or cancelled first\",\"prunes\":[]},{\"id\":\"defer\",\"label\":\"Delete once settled\",\"consequence\":\"The request is accepted and completes later\",\"prunes\":[]},{\"id\":\"cancel\",\"label\":\"Cancel and delete\",\"consequence\":\"Open items are cancelled, and refunds may be due\",\"prunes\":[]}],\"recommend\":\"block\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order\",\"booking\",\"balance\",\"pending\"],\"requires\":[]},{\"id\":\"account.email_reuse\",\"title\":\"Signing up again with the same email\",\"kind\":\"choice\",\"question\":\"Can a deleted customer''s email address be used for a new account?\",\"options\":[{\"id\":\"fresh\",\"label\":\"Starts a fresh account\",\"consequence\":\"The address is freed and no history returns\",\"prunes\":[]},{\"id\":\"blocked\",\"label\":\"Is refused\",\"consequence\":\"Stops repeat sign-up offers, but keeps a trace of the address\",\"prunes\":[]}],\"recommend\":\"fresh\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"email\",\"unique\",\"signup\"],\"requires\":[]},{\"id\":\"account.financial_records\",\"title\":\"Invoices and payment records that must be kept\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"invoice\",\"payment\",\"tax\",\"retention\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=68b1ea9bb6318ea8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"account.order_addresses\",\"title\":\"Shipping addresses on kept orders\",\"kind\":\"choice\",\"question\":\"Should shipping addresses be erased from the orders kept after an account is deleted?\",\"options\":[{\"id\":\"erase\",\"label\":\"Erased once the order is finished\",\"consequence\":\"Removes personal data; address is unavailable for tax or disputes\",\"prunes\":[]},{\"id\":\"keep\",\"label\":\"Kept with the order\",\"consequence\":\"Records stay complete, but still identify the customer\",\"prunes\":[]}],\"recommend\":\"erase\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Addresses\",\"why\":\"Anonymizing the user alone leaves their address on every order.\",\"terms\":[\"shipping_address\"],\"requires\":[{\"id\":\"deletion.related\",\"options\":[\"keep\"]}]}],\"verdicts\":[{\"id\":\"account.order_addresses\",\"cite\":[{\"n\":10,\"quote\":\"class Order(models.Model)\"}],\"value\":\"each order stores its own shipping_address\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"today.cascades\",\"cite\":[{\"n\":10,\"quote\":\"class Order(models.Model)\"},{\"n\":1,\"quote\":\"on_delete=models.CASCADE\"}],\"value\":\"Order.customer is PROTECT, so deleting a user with orders fails; lines cascade from their order\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"deletion.related\",\"cite\":[{\"n\":10,\"quote\":\"class Order(models.Model)\"}],\"value\":\"orders hold payment references and require a customer, protected from deletion\",\"options\":[\"keep\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":10,\"quote\":\"class Order(models.Model)\"}],\"value\":\"Order.customer, a foreign key to the auth user model\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"account.open_business\",\"cite\":[{\"n\":10,\"quote\":\"class Order(models.Model)\"},{\"n\":16,\"quote\":\"DEFAULT_FROM_EMAIL\"}],\"value\":\"orders can be pending or paid but not shipped; cancel_unpaid_orders is scheduled hourly\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=a1ee924b1b081d55
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"deletion.mode\",\"header\":\"Deletion\",\"text\":\"Should a deleted account be recoverable, or gone for good?\",\"why\":\"An erased account can''t be brought back, and a hidden one still holds personal data.\",\"options\":[{\"id\":\"soft\",\"label\":\"Hidden, but recoverable\",\"consequence\":\"Can be restored; you still hold the customer''s personal data\"},{\"id\":\"hard\",\"label\":\"Gone for good\",\"consequence\":\"Satisfies erasure requests; undoing a mistake needs a backup\"}]},{\"id\":\"deletion.related\",\"header\":\"Their data\",\"text\":\"What happens to a customer''s history when they delete their account?\",\"why\":\"Deleting it can remove data that others need; leaving it can break pages.\",\"options\":[{\"id\":\"keep\",\"label\":\"Kept, detached or anonymous\",\"consequence\":\"Your totals and other people''s history stay whole\"},{\"id\":\"cascade\",\"label\":\"Deleted with the account\",\"consequence\":\"Nothing is left, including what you or others relied on\"},{\"id\":\"block\",\"label\":\"Refuse while any remains\",\"consequence\":\"Nothing is lost by accident; customers must clear it first\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=f4e23707f7a47697
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"keep\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=32f3a4c040da3f27
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let customers delete their account, keeping their orders for accounting with the name, email and address stripped.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
