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
        body: operation=expand&instruction=00033525ff2c5ac9&input=321280d2b28d8a64
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"discount\",\"coupon\",\"cart\",\"checkout\",\"order\",\"total\",\"shipping\",\"refund\"],\"decisions\":[{\"id\":\"discount.limits\",\"title\":\"Each code can be limited by\",\"kind\":\"choice\",\"question\":\"Which conditions can be set on a code?\",\"options\":[{\"id\":\"full\",\"label\":\"Dates, minimum spend and total uses\",\"consequence\":\"Sales run on schedule and leaked codes can be capped\",\"prunes\":[]},{\"id\":\"dates\",\"label\":\"Start and end dates only\",\"consequence\":\"Simpler, but small baskets qualify and uses are uncapped\",\"prunes\":[]}],\"recommend\":\"full\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"starts_at\",\"expires_at\",\"minimum\",\"max_uses\"],\"requires\":[]},{\"id\":\"discount.shipping\",\"title\":\"Effect on shipping\",\"kind\":\"choice\",\"question\":\"Does a code reduce shipping as well as the goods?\",\"options\":[{\"id\":\"goods\",\"label\":\"Goods only\",\"consequence\":\"Shipping is charged as usual on the discounted basket\",\"prunes\":[]},{\"id\":\"total\",\"label\":\"Goods and shipping\",\"consequence\":\"The shop absorbs part of the delivery cost\",\"prunes\":[]}],\"recommend\":\"goods\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"shipping\",\"subtotal\",\"free_shipping\"],\"requires\":[]},{\"id\":\"discount.refunds\",\"title\":\"Refunding a discounted item returns\",\"kind\":\"choice\",\"question\":\"How much is returned when part of a discounted order is refunded?\",\"options\":[{\"id\":\"prorated\",\"label\":\"Its price less its share of the discount\",\"consequence\":\"Customers get back what they paid for that item\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"An amount staff choose\",\"consequence\":\"Staff work it out, capped at the amount paid\",\"prunes\":[]}],\"recommend\":\"prorated\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refund\",\"line_item\",\"amount\"],\"requires\":[]},{\"id\":\"discount.tax\",\"title\":\"Tax is calculated in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tax\",\"vat\",\"subtotal\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1d8ccc5d94a77043
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"discount.entry\",\"title\":\"Codes are entered and checked\",\"kind\":\"choice\",\"question\":\"Should codes live in the shop, or be Stripe promotion codes entered at Stripe Checkout?\",\"options\":[{\"id\":\"shop\",\"label\":\"In the shop, before payment\",\"consequence\":\"Order totals match the charge; needs a code model and form\",\"prunes\":[]},{\"id\":\"stripe\",\"label\":\"On Stripe''s checkout page\",\"consequence\":\"Quicker to ship, but order totals omit discounts unless synced\",\"prunes\":[\"commerce.maker\",\"commerce.redeem\"]}],\"recommend\":\"shop\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Code entry\",\"why\":\"Stripe receives the order as one line, so it cannot discount single products.\",\"terms\":[\"start_checkout\",\"total_cents\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"discount.entry\",\"cite\":[{\"n\":16,\"quote\":\"def start_checkout(order, return_url)\"}],\"value\":\"Stripe Checkout receives the whole order as one line item, priced at order.total_cents\",\"options\":[\"shop\"],\"settles\":false,\"differs\":[]},{\"id\":\"commerce.totals\",\"cite\":[{\"n\":13,\"quote\":\"def total_cents(self)\"},{\"n\":16,\"quote\":\"def start_checkout\"}],\"value\":\"Order.total_cents, a property summing quantity times unit_cents, which start_checkout sends to Stripe in USD\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"commerce.prices\",\"cite\":[{\"n\":13,\"quote\":\"def total_cents(self)\"}],\"value\":\"totals are computed on the server from each order line''s unit_cents\",\"options\":[\"server\"],\"settles\":true,\"differs\":[]},{\"id\":\"commerce.maker\",\"cite\":[{\"n\":14,\"quote\":\"path(\\\"orders/\\\", views.order_list\"}],\"value\":\"Django admin is already mounted at admin/\",\"options\":[\"admins\"],\"settles\":false,\"differs\":[]},{\"id\":\"commerce.uses\",\"cite\":[{\"n\":12,\"quote\":\"class Order(models.Model)\"}],\"value\":\"every order belongs to a user account, so uses can be counted per customer\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":20,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"money is integer cents, never floats; never edit a merged migration; mail belongs in Celery tasks; run pytest and ruff check\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"discount.shipping\",\"reason\":\"The order total has no shipping charge\"}]}"},"finish_reason":"stop"}]}'
