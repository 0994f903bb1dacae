---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=00f2f2b796254f7f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"customer\", \"user\", \"account\", \"order\", \"invoice\", \"address\", \"anonymize\", \"session\"], \"decisions\": [{\"id\": \"account.in_progress\", \"title\": \"With an order or booking still open\", \"kind\": \"choice\", \"question\": \"What happens if the customer still has something in progress?\", \"options\": [{\"id\": \"block\", \"label\": \"Deletion waits until it''s finished\", \"consequence\": \"Nothing paid for is lost, but leaving takes longer\", \"prunes\": []}, {\"id\": \"cancel\", \"label\": \"It''s cancelled and refunded\", \"consequence\": \"They leave at once, with automatic refunds\", \"prunes\": []}], \"recommend\": \"block\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"order\", \"booking\", \"pending\", \"refund\"], \"requires\": []}, {\"id\": \"account.financial_records\", \"title\": \"Financial records holding customer details\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"invoice\", \"billing_address\", \"order\", \"tax\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=0af00e06852e5df3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"today.cascades\", \"cite\": [{\"n\": 16, \"quote\": \"class Order(models.Model):\"}, {\"n\": 1, \"quote\": \"on_delete=models.CASCADE\"}], \"value\": \"Order.customer is PROTECT, so deleting a user with orders fails; order lines cascade with their order\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.ownership\", \"cite\": [{\"n\": 16, \"quote\": \"class Order(models.Model):\"}], \"value\": \"Order.customer, a required foreign key to the user\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"deletion.related\", \"cite\": [{\"n\": 16, \"quote\": \"class Order(models.Model):\"}], \"value\": \"orders are protected from user deletion and hold the address and payment reference\", \"options\": [\"keep\"], \"settles\": false, \"differs\": []}, {\"id\": \"account.financial_records\", \"cite\": [{\"n\": 17, \"quote\": \"shipping_address = models.TextField()\"}], \"value\": \"orders, with the customer, shipping address and Stripe payment intent\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"deletion.shared\", \"reason\": \"no shared customer content shown in this shop\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=6d4f3288395c3449
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"deletion.mode\", \"header\": \"Deletion\", \"text\": \"Should a deleted customer account be recoverable, or gone for good?\", \"why\": \"An erased account can''t be restored; a hidden one still holds personal data.\", \"options\": [{\"id\": \"soft\", \"label\": \"Hidden but recoverable\", \"consequence\": \"Can be restored, but you still hold their personal data\"}, {\"id\": \"hard\", \"label\": \"Gone for good\", \"consequence\": \"Meets erasure requests; undoing a mistake needs a backup\"}]}, {\"id\": \"deletion.related\", \"header\": \"Their data\", \"text\": \"What happens to a customer''s history when they delete their account?\", \"why\": \"Deleting it can wipe records your business still needs.\", \"options\": [{\"id\": \"keep\", \"label\": \"Kept, anonymised\", \"consequence\": \"Your totals stay whole, with no link to the customer\"}, {\"id\": \"cascade\", \"label\": \"Deleted with the account\", \"consequence\": \"Nothing remains, including records you rely on\"}, {\"id\": \"block\", \"label\": \"Refuse while any remains\", \"consequence\": \"Customers with history can''t delete until it is cleared\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=4accafc0ed15ff2e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"hard\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=2f6c35b746bdaf72
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Let customers delete their account, permanently after a 14-day grace period.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
