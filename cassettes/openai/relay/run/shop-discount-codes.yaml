---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=02c539cb712bf2a0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"discount\",\"coupon\",\"promo\",\"checkout\",\"cart\",\"order\",\"total\",\"refund\"],\"decisions\":[{\"id\":\"discount.window\",\"title\":\"Codes are valid\",\"kind\":\"choice\",\"question\":\"Should codes start and stop at scheduled times?\",\"options\":[{\"id\":\"scheduled\",\"label\":\"Between set times, in the shop''s time zone\",\"consequence\":\"Prepare codes early; the sale opens and closes itself\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"While switched on\",\"consequence\":\"Someone must start and end the sale by hand\",\"prunes\":[]}],\"recommend\":\"scheduled\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"starts_at\",\"expires_at\",\"timezone\"],\"requires\":[]},{\"id\":\"discount.limits\",\"title\":\"Extra limits on a code\",\"kind\":\"choice\",\"question\":\"Do codes need a minimum spend or a cap on total uses?\",\"options\":[{\"id\":\"optional\",\"label\":\"Optional minimum spend and total cap\",\"consequence\":\"Limits the loss if a code spreads widely\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"Neither\",\"consequence\":\"Simpler, but the promotion''s cost has no ceiling\",\"prunes\":[]}],\"recommend\":\"optional\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"minimum\",\"subtotal\",\"max_redemptions\"],\"requires\":[]},{\"id\":\"discount.base\",\"title\":\"The discount comes off\",\"kind\":\"choice\",\"question\":\"Does a code reduce shipping as well as the goods?\",\"options\":[{\"id\":\"goods\",\"label\":\"Goods only, before tax\",\"consequence\":\"Shipping is paid in full; tax follows the reduced price\",\"prunes\":[]},{\"id\":\"shipping\",\"label\":\"Goods and shipping, before tax\",\"consequence\":\"The shop absorbs part of the delivery cost\",\"prunes\":[]}],\"recommend\":\"goods\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"subtotal\",\"shipping\",\"tax\"],\"requires\":[]},{\"id\":\"discount.refunds\",\"title\":\"Refunds on discounted orders are worked out in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refund\",\"line_item\",\"amount_paid\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=90457ea9ba5d3b73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"commerce.uses\",\"header\":\"Code use\",\"text\":\"How often can one discount code be used?\",\"why\":\"An unlimited code that leaks on Black Friday costs real money.\",\"options\":[{\"id\":\"customer\",\"label\":\"Once per customer\",\"consequence\":\"Works until it expires; records who has used it\"},{\"id\":\"once\",\"label\":\"Once in total\",\"consequence\":\"Each person needs their own code\"},{\"id\":\"unlimited\",\"label\":\"No limit\",\"consequence\":\"Simplest, but anyone can share and reuse it\"}]},{\"id\":\"commerce.kind\",\"header\":\"Discount\",\"text\":\"Should a code discount the whole order or chosen products?\",\"why\":\"Changing later means reworking how totals and refunds are calculated.\",\"options\":[{\"id\":\"both\",\"label\":\"The whole order\",\"consequence\":\"Percentage or fixed amount off, before tax and shipping\"},{\"id\":\"item\",\"label\":\"Chosen products\",\"consequence\":\"Percentage or fixed amount; needs eligibility and refund rules\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=10a68017dbc37896
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"discount.existing_intent\",\"title\":\"A code entered after payment has started\",\"kind\":\"choice\",\"question\":\"What if a code is applied to a pending order that already has a payment intent?\",\"options\":[{\"id\":\"update\",\"label\":\"Updates the amount to be paid\",\"consequence\":\"The Stripe amount must be kept in step with the order\",\"prunes\":[]},{\"id\":\"refuse\",\"label\":\"Is refused\",\"consequence\":\"Amounts cannot drift, but late codes do not work\",\"prunes\":[]}],\"recommend\":\"update\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Late codes\",\"why\":\"An earlier payment intent could still charge the full price.\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"discount.existing_intent\",\"cite\":[{\"n\":7,\"quote\":\"class Order(models.Model)\"},{\"n\":8,\"quote\":\"def total_cents(self)\"}],\"value\":\"orders store a payment_intent, while their total is recomputed on each read\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"commerce.totals\",\"cite\":[{\"n\":8,\"quote\":\"def total_cents(self)\"}],\"value\":\"Order.total_cents, summing quantity times unit_cents over the lines\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"commerce.uses\",\"cite\":[{\"n\":7,\"quote\":\"class Order(models.Model)\"}],\"value\":\"every order has a customer account, so uses can be counted per customer\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"commerce.maker\",\"cite\":[{\"n\":9,\"quote\":\"path(\\\"orders/\\\"\"}],\"value\":\"the Django admin is already mounted\",\"options\":[\"admins\"],\"settles\":false,\"differs\":[]},{\"id\":\"discount.base\",\"cite\":[{\"n\":8,\"quote\":\"def total_cents(self)\"}],\"value\":\"the order total is only its lines, with no shipping charge\",\"options\":[\"goods\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":11,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"money is integer cents, never floats; never edit a merged migration; run pytest and ruff check before finishing\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=444dd672c3781c0e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"customer\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=e65ddc47440e26ea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add discount codes that can be used once per customer and have an expiry date.\",\"constraints\":[\"before black friday\"]}\n"},"finish_reason":"stop"}]}'
