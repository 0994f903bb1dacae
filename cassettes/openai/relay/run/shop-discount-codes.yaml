---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=90457ea9ba5d3b73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"commerce.uses\",\"header\":\"Code use\",\"text\":\"How often can one discount code be used?\",\"why\":\"An unlimited code that leaks on Black Friday costs real money.\",\"options\":[{\"id\":\"customer\",\"label\":\"Once per customer\",\"consequence\":\"Works until it expires; records who has used it\"},{\"id\":\"once\",\"label\":\"Once in total\",\"consequence\":\"Each person needs their own code\"},{\"id\":\"unlimited\",\"label\":\"No limit\",\"consequence\":\"Simplest, but anyone can share and reuse it\"}]},{\"id\":\"commerce.kind\",\"header\":\"Discount\",\"text\":\"Should a code discount the whole order or chosen products?\",\"why\":\"Changing later means reworking how totals and refunds are calculated.\",\"options\":[{\"id\":\"both\",\"label\":\"The whole order\",\"consequence\":\"Percentage or fixed amount off, before tax and shipping\"},{\"id\":\"item\",\"label\":\"Chosen products\",\"consequence\":\"Percentage or fixed amount; needs eligibility and refund rules\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=444dd672c3781c0e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"customer\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=e65ddc47440e26ea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add discount codes that can be used once per customer and have an expiry date.\",\"constraints\":[\"before black friday\"]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=7bee0c8500446921
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"discount\",\"coupon\",\"promo\",\"cart\",\"checkout\",\"order\",\"total\",\"price\"],\"decisions\":[{\"id\":\"discount.window\",\"title\":\"A code is valid\",\"kind\":\"choice\",\"question\":\"How do codes start and stop working?\",\"options\":[{\"id\":\"scheduled\",\"label\":\"Between set times, with an off switch\",\"consequence\":\"Prepared ahead; opens and closes in the shop''s time zone\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"While switched on\",\"consequence\":\"Someone must start and end the sale by hand\",\"prunes\":[]}],\"recommend\":\"scheduled\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"starts_at\",\"expires_at\",\"timezone\",\"active\"],\"requires\":[]},{\"id\":\"discount.limits\",\"title\":\"Limits on a code\",\"kind\":\"choice\",\"question\":\"Can a code have a minimum spend and a cap on total redemptions?\",\"options\":[{\"id\":\"optional\",\"label\":\"Optional minimum spend and total cap\",\"consequence\":\"Bounds the cost of a leaked code, even under simultaneous checkouts\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No minimum or overall cap\",\"consequence\":\"Simpler, but the campaign''s cost has no ceiling\",\"prunes\":[]}],\"recommend\":\"optional\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"subtotal\",\"minimum\",\"max_redemptions\"],\"requires\":[]},{\"id\":\"discount.base\",\"title\":\"The discount comes off\",\"kind\":\"choice\",\"question\":\"Does a code reduce shipping as well as the goods?\",\"options\":[{\"id\":\"goods\",\"label\":\"Goods only, before tax\",\"consequence\":\"Shipping is charged in full; tax follows the reduced price\",\"prunes\":[]},{\"id\":\"shipping\",\"label\":\"Goods and shipping, before tax\",\"consequence\":\"The shop also absorbs part of the delivery cost\",\"prunes\":[]}],\"recommend\":\"goods\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"subtotal\",\"shipping\",\"tax\",\"total\"],\"requires\":[]},{\"id\":\"discount.refunds\",\"title\":\"Partial refunds of discounted orders\",\"kind\":\"choice\",\"question\":\"How much is refunded when one item of a discounted order is returned?\",\"options\":[{\"id\":\"prorated\",\"label\":\"Its price less its share of the discount\",\"consequence\":\"Customers get back what they paid for that item\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"An amount chosen by staff\",\"consequence\":\"Capped at the amount paid; needs working out by hand\",\"prunes\":[]}],\"recommend\":\"prorated\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refund\",\"return\",\"line_item\",\"amount\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=066ac1005cf27ad6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"discount.entry\",\"title\":\"Codes are entered\",\"kind\":\"choice\",\"question\":\"Should customers enter codes in the shop or on Stripe''s checkout page?\",\"options\":[{\"id\":\"shop\",\"label\":\"In the shop, before checkout\",\"consequence\":\"The order stores the discount, so its total matches the charge\",\"prunes\":[]},{\"id\":\"stripe\",\"label\":\"On Stripe, as promotion codes\",\"consequence\":\"Quicker, but discounts must be synced back and cannot target products yet\",\"prunes\":[\"commerce.maker\",\"commerce.redeem\",\"commerce.stacking\"]}],\"recommend\":\"shop\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"start_checkout\",\"total_cents\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"discount.entry\",\"cite\":[{\"n\":15,\"quote\":\"def start_checkout(order, return_url):\"}],\"value\":\"Stripe Checkout receives the whole order as one USD line item priced at total_cents\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"commerce.totals\",\"cite\":[{\"n\":13,\"quote\":\"def total_cents(self):\"},{\"n\":15,\"quote\":\"def start_checkout(order, return_url):\"}],\"value\":\"Order.total_cents, a computed sum of quantity times unit_cents that checkout charges\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"commerce.prices\",\"cite\":[{\"n\":13,\"quote\":\"def total_cents(self):\"}],\"value\":\"Computed on the server from each order line''s unit_cents\",\"options\":[\"server\"],\"settles\":true,\"differs\":[]},{\"id\":\"commerce.maker\",\"cite\":[{\"n\":14,\"quote\":\"path(\\\"orders/\\\", views.order_list\"}],\"value\":\"The Django admin is already mounted\",\"options\":[\"admins\"],\"settles\":false,\"differs\":[]},{\"id\":\"commerce.uses\",\"cite\":[{\"n\":12,\"quote\":\"class Order(models.Model):\"}],\"value\":\"Every order has a customer account, so per-customer limits are possible\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":19,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"Money is integer cents, never floats; never edit a merged migration; run pytest and ruff check before finishing\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"discount.base\",\"reason\":\"The total is goods only, with no shipping charge\"}]}\n"},"finish_reason":"stop"}]}'
