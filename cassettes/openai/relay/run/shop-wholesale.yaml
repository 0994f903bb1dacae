---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1a94e1ccaab29f73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"invoices\",\"permissions\",\"workflow\"],\"dropped\":[{\"id\":\"bulk.all\",\"reason\":\"Bulk means wholesale buying\"},{\"id\":\"bulk.partial\",\"reason\":\"No bulk edits\"},{\"id\":\"bulk.size\",\"reason\":\"No bulk edits\"},{\"id\":\"bulk.effects\",\"reason\":\"No bulk edits\"},{\"id\":\"ordering.existing\",\"reason\":\"About sort positions, not purchases\"},{\"id\":\"ordering.library\",\"reason\":\"No drag and drop\"},{\"id\":\"ordering.whose\",\"reason\":\"Reorder means buying again\"},{\"id\":\"ordering.stored\",\"reason\":\"Reorder means buying again\"},{\"id\":\"ordering.start\",\"reason\":\"Reorder means buying again\"},{\"id\":\"ordering.sorts\",\"reason\":\"Reorder means buying again\"}],\"precedent\":\"\",\"terms\":[\"product\",\"price\",\"customer\",\"cart\",\"checkout\",\"order\",\"invoice\",\"tax\"],\"decisions\":[{\"id\":\"wholesale.payment\",\"title\":\"Cafes pay\",\"kind\":\"choice\",\"question\":\"Do cafes pay at checkout or later against the invoice?\",\"options\":[{\"id\":\"checkout\",\"label\":\"At checkout\",\"consequence\":\"Reuses current payments; the invoice shows as paid\",\"prunes\":[]},{\"id\":\"terms\",\"label\":\"Later, on invoice terms\",\"consequence\":\"Goods ship unpaid; you track and chase balances\",\"prunes\":[]},{\"id\":\"per_cafe\",\"label\":\"Either, set per cafe\",\"consequence\":\"Credit for trusted cafes; two flows to maintain\",\"prunes\":[]}],\"recommend\":\"checkout\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Payment\",\"why\":\"It changes checkout and invoices, and whether you extend credit.\",\"terms\":[\"checkout\",\"payment\",\"paid\",\"due_date\"],\"requires\":[]},{\"id\":\"wholesale.prices\",\"title\":\"Trade prices are\",\"kind\":\"choice\",\"question\":\"How are trade prices set?\",\"options\":[{\"id\":\"list\",\"label\":\"One trade price per product\",\"consequence\":\"All cafes pay the same; you control each margin\",\"prunes\":[]},{\"id\":\"percent\",\"label\":\"A percentage off retail\",\"consequence\":\"Little upkeep; follows every retail price change\",\"prunes\":[]},{\"id\":\"per_cafe\",\"label\":\"Agreed per cafe\",\"consequence\":\"Keeps individual deals, with more prices to maintain\",\"prunes\":[]}],\"recommend\":\"list\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Trade prices\",\"why\":\"Pricing has to fit whatever you have already agreed by email.\",\"terms\":[\"price\",\"variant\",\"discount\"],\"requires\":[]},{\"id\":\"wholesale.minimum\",\"title\":\"The minimum order is\",\"kind\":\"choice\",\"question\":\"How is the minimum order measured?\",\"options\":[{\"id\":\"value\",\"label\":\"Order value before tax and delivery\",\"consequence\":\"Cafes mix products freely to reach one amount\",\"prunes\":[]},{\"id\":\"quantity\",\"label\":\"A quantity per product\",\"consequence\":\"Suits case packing; set on each product\",\"prunes\":[]}],\"recommend\":\"value\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"subtotal\",\"minimum\",\"quantity\"],\"requires\":[]},{\"id\":\"wholesale.promotions\",\"title\":\"Retail offers on trade orders\",\"kind\":\"choice\",\"question\":\"Do retail discounts and free delivery apply to cafes?\",\"options\":[{\"id\":\"exclude\",\"label\":\"Don''t apply\",\"consequence\":\"Protects trade margins; cafes pay for delivery\",\"prunes\":[]},{\"id\":\"apply\",\"label\":\"Apply as usual\",\"consequence\":\"Offers stack on top of trade prices\",\"prunes\":[]}],\"recommend\":\"exclude\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"coupon\",\"discount\",\"free_shipping\"],\"requires\":[]},{\"id\":\"wholesale.reorder\",\"title\":\"Reordering\",\"kind\":\"choice\",\"question\":\"What should the reorder button do?\",\"options\":[{\"id\":\"cart\",\"label\":\"Fills the cart at today''s prices\",\"consequence\":\"Cafe can adjust it; unavailable items are flagged\",\"prunes\":[]},{\"id\":\"place\",\"label\":\"Places the order after one confirmation\",\"consequence\":\"Faster, but stops if anything is unavailable\",\"prunes\":[]}],\"recommend\":\"cart\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"cart\",\"order\",\"stock\"],\"requires\":[]},{\"id\":\"wholesale.exposure\",\"title\":\"Prices are exposed or cached in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"price\",\"cache\",\"serializer\",\"feed\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=b8c22a94d42e080c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"wholesale.unpaid_cancellation\",\"title\":\"The hourly cancelling of unpaid orders\",\"kind\":\"choice\",\"question\":\"If cafes pay later, should their orders be exempt from the hourly cancel_unpaid_orders task?\",\"options\":[{\"id\":\"exempt\",\"label\":\"Exempt orders on invoice terms\",\"consequence\":\"They stay open; staff chase overdue invoices\",\"prunes\":[]},{\"id\":\"due\",\"label\":\"Cancel unshipped ones after the due date\",\"consequence\":\"Overdue orders close automatically; their invoices need voiding\",\"prunes\":[]}],\"recommend\":\"exempt\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"Unpaid\",\"why\":\"Orders awaiting invoice payment could be cancelled automatically.\",\"terms\":[\"cancel_unpaid_orders\",\"pending\"],\"requires\":[{\"id\":\"wholesale.payment\",\"options\":[\"terms\",\"per_cafe\"]}]}],\"verdicts\":[{\"id\":\"wholesale.unpaid_cancellation\",\"cite\":[{\"n\":24,\"quote\":\"shop.tasks.cancel_unpaid_orders\"}],\"value\":\"cancel_unpaid_orders is scheduled every hour\",\"options\":[\"exempt\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":27,\"quote\":\"class Order(models.Model):\"},{\"n\":28,\"quote\":\"def order_list(request):\"}],\"value\":\"Order.customer, with views filtering on the signed-in user\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"workflow.today\",\"cite\":[{\"n\":27,\"quote\":\"class Order(models.Model):\"}],\"value\":\"orders are pending, paid, shipped or cancelled\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"wholesale.payment\",\"cite\":[{\"n\":26,\"quote\":\"def start_checkout(order, return_url):\"}],\"value\":\"orders are paid through one-off Stripe Checkout sessions\",\"options\":[\"checkout\"],\"settles\":false,\"differs\":[]},{\"id\":\"wholesale.prices\",\"cite\":[{\"n\":17,\"quote\":\"class Product(models.Model):\"}],\"value\":\"each product has a single price_cents\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"workflow.approver\",\"reason\":\"The shop approves about 40 cafes; no approval hierarchy arises\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=9cc270139cb28cd1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"workflow.approver\",\"header\":\"Approver\",\"text\":\"Who approves a cafe''s wholesale application?\",\"why\":\"Whoever approves a cafe gives it access to trade prices.\",\"options\":[{\"id\":\"role\",\"label\":\"Any admin except the applicant\",\"consequence\":\"One queue, and one approval is enough\"},{\"id\":\"named\",\"label\":\"A named person for each cafe\",\"consequence\":\"Applications need assigning, and cover for absences\"},{\"id\":\"chain\",\"label\":\"Several people in turn\",\"consequence\":\"Each application needs sign-offs in a set order\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=8974f08ec3dc0784
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"terms\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=4ddd5875c8717c83
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"list\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=0854bd80d1ac245b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a wholesale side to the site where cafes apply and, once approved, order at one trade price per product, with a minimum order, quick reordering, downloadable PDF invoices and net 30 payment by bank transfer.\",\"constraints\":[\"Retail customers must never see trade prices.\",\"keep it simple and inside the existing app\"]}\n"},"finish_reason":"stop"}]}'
