---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=30270cea78bd87df
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"commerce.offer\", \"reason\": \"Codes are asked for, not an automatic promotion\"}], \"precedent\": \"\", \"terms\": [\"discount\", \"coupon\", \"cart\", \"checkout\", \"order\", \"total\", \"refund\", \"shipping\"], \"decisions\": [{\"id\": \"discount.conditions\", \"title\": \"Codes can be restricted by\", \"kind\": \"choice\", \"question\": \"Which conditions can be set on a code?\", \"options\": [{\"id\": \"dates\", \"label\": \"Start and end time\", \"consequence\": \"Codes switch on and off in the shop''s time zone\", \"prunes\": []}, {\"id\": \"full\", \"label\": \"Dates, minimum spend and a total cap\", \"consequence\": \"Protects margin on small orders and leaked codes\", \"prunes\": []}], \"recommend\": \"full\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"starts_at\", \"expires_at\", \"minimum\", \"timezone\"], \"requires\": []}, {\"id\": \"discount.base\", \"title\": \"Discounts come off\", \"kind\": \"choice\", \"question\": \"Does a code reduce shipping as well as the goods?\", \"options\": [{\"id\": \"goods\", \"label\": \"Goods only, before tax\", \"consequence\": \"Shipping is charged in full; tax follows the reduced price\", \"prunes\": []}, {\"id\": \"shipping\", \"label\": \"Goods and shipping, before tax\", \"consequence\": \"Bigger savings, and you absorb some delivery cost\", \"prunes\": []}], \"recommend\": \"goods\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"subtotal\", \"shipping\", \"tax\"], \"requires\": []}, {\"id\": \"discount.refunds\", \"title\": \"Returning part of a discounted order refunds\", \"kind\": \"choice\", \"question\": \"How much is refunded for one item from a discounted order?\", \"options\": [{\"id\": \"prorated\", \"label\": \"Its price less its share of the discount\", \"consequence\": \"Customers get back what they actually paid\", \"prunes\": []}, {\"id\": \"manual\", \"label\": \"An amount staff enter\", \"consequence\": \"Less to build, but easy to over-refund\", \"prunes\": []}], \"recommend\": \"prorated\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"refund\", \"return\", \"order_item\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=929626f63c314b3c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"discount.tiny_total\", \"title\": \"Orders discounted below Stripe''s minimum\", \"kind\": \"choice\", \"question\": \"What happens when a code takes the total below Stripe''s $0.50 minimum charge?\", \"options\": [{\"id\": \"free\", \"label\": \"Completed as free\", \"consequence\": \"Marked paid without Stripe; any remaining cents are waived\", \"prunes\": []}, {\"id\": \"cap\", \"label\": \"Discount is capped\", \"consequence\": \"The customer always pays at least $0.50\", \"prunes\": []}], \"recommend\": \"cap\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"Free orders\", \"why\": \"Checkout sends the total to Stripe, which rejects tiny charges.\", \"terms\": [\"start_checkout\", \"total_cents\"], \"requires\": []}], \"verdicts\": [{\"id\": \"commerce.totals\", \"cite\": [{\"n\": 14, \"quote\": \"def total_cents(self):\"}, {\"n\": 17, \"quote\": \"def start_checkout(order, return_url):\"}], \"value\": \"Order.total_cents, which sums quantity times unit_cents and goes to Stripe Checkout as one line item\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"discount.tiny_total\", \"cite\": [{\"n\": 17, \"quote\": \"def start_checkout(order, return_url):\"}], \"value\": \"start_checkout passes order.total_cents to Stripe in USD with no minimum check\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"discount.base\", \"cite\": [{\"n\": 14, \"quote\": \"def total_cents(self):\"}], \"value\": \"the total is only product lines, with no shipping charge\", \"options\": [\"goods\"], \"settles\": false, \"differs\": []}, {\"id\": \"commerce.maker\", \"cite\": [{\"n\": 15, \"quote\": \"path(\\\"orders/\\\", views.order_list\"}], \"value\": \"Django admin is already mounted at admin/\", \"options\": [\"admins\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=b25e253e0b2955f9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"commerce.uses\", \"header\": \"Code use\", \"text\": \"How often can one discount code be used?\", \"why\": \"An unlimited code that leaks on Black Friday costs real money.\", \"options\": [{\"id\": \"customer\", \"label\": \"Once per customer\", \"consequence\": \"Works until it expires; we record who used it\"}, {\"id\": \"once\", \"label\": \"Once in total\", \"consequence\": \"Each shopper needs a code of their own\"}, {\"id\": \"unlimited\", \"label\": \"No limit\", \"consequence\": \"Simplest; anyone can share and reuse it\"}]}, {\"id\": \"commerce.kind\", \"header\": \"Discount\", \"text\": \"Should a code discount the whole order or chosen products?\", \"why\": \"Changing later means reworking order totals and refunds.\", \"options\": [{\"id\": \"both\", \"label\": \"The whole order\", \"consequence\": \"Percentage or fixed amount off, before tax and shipping\"}, {\"id\": \"item\", \"label\": \"Chosen products\", \"consequence\": \"Percentage or fixed amount; needs eligibility and refund rules\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a27766ef8629e4ad
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"customer\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=c68bcbd385e8258d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"both\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=df38385ed3a1c07a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Add discount codes that take a percentage off the whole order, can be used once per customer and have an expiry date.\", \"constraints\": [\"before black friday\"]}"},"finish_reason":"stop"}]}'
