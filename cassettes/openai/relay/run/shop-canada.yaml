---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b7ef24c586cafcef
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"currency\",\"invoices\"],\"dropped\":[{\"id\":\"timing.zone\",\"reason\":\"Nothing here changes time zones\"}],\"precedent\":\"\",\"terms\":[\"Product\",\"Order\",\"price\",\"currency\",\"tax\",\"address\",\"postal_code\",\"shipping\"],\"decisions\":[{\"id\":\"canada.prices\",\"title\":\"CAD prices come from\",\"kind\":\"choice\",\"question\":\"How are CAD prices set for the 300 products?\",\"options\":[{\"id\":\"set_rate\",\"label\":\"A rate you set, with per-product overrides\",\"consequence\":\"Stable prices; someone must review the rate\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"A price entered for each product\",\"consequence\":\"Full control, with 300 more prices to maintain\",\"prunes\":[]},{\"id\":\"live\",\"label\":\"The daily exchange rate\",\"consequence\":\"Margins hold, but prices shift every day\",\"prunes\":[]}],\"recommend\":\"set_rate\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"CAD prices\",\"why\":\"It sets what customers pay and how prices are stored.\",\"terms\":[\"price\",\"currency\",\"Product\"],\"requires\":[]},{\"id\":\"canada.tax\",\"title\":\"Canadian tax is\",\"kind\":\"choice\",\"question\":\"How should GST, HST and provincial taxes be collected?\",\"options\":[{\"id\":\"service\",\"label\":\"Calculated by a tax service\",\"consequence\":\"Current rates wherever you are registered, for a fee\",\"prunes\":[]},{\"id\":\"table\",\"label\":\"Calculated from a table by province\",\"consequence\":\"No fee; you maintain rates and exemptions\",\"prunes\":[]},{\"id\":\"border\",\"label\":\"Paid by the buyer on import\",\"consequence\":\"Only if you needn''t register; buyers pay on delivery\",\"prunes\":[]}],\"recommend\":\"service\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Sales tax\",\"why\":\"It depends on your registrations, and wrongly collected tax is your liability.\",\"terms\":[\"tax\",\"province\",\"checkout\",\"total\"],\"requires\":[]},{\"id\":\"canada.detection\",\"title\":\"A customer counts as Canadian by\",\"kind\":\"choice\",\"question\":\"What decides whether someone sees and pays CAD?\",\"options\":[{\"id\":\"address\",\"label\":\"Location first, shipping address at checkout\",\"consequence\":\"CAD shows on arrival; the destination settles the charge\",\"prunes\":[]},{\"id\":\"picker\",\"label\":\"A country they pick\",\"consequence\":\"No location lookup, but Canadians first see USD\",\"prunes\":[]}],\"recommend\":\"address\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"country\",\"geoip\",\"shipping_address\"],\"requires\":[]},{\"id\":\"canada.shipping\",\"title\":\"Flat shipping to Canada\",\"kind\":\"choice\",\"question\":\"Does Canada get its own flat rate?\",\"options\":[{\"id\":\"own\",\"label\":\"Its own rate in CAD\",\"consequence\":\"Can cover cross-border postage; you supply the amount\",\"prunes\":[]},{\"id\":\"converted\",\"label\":\"The US rate converted\",\"consequence\":\"You absorb the extra postage\",\"prunes\":[]}],\"recommend\":\"own\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"shipping\",\"flat_rate\"],\"requires\":[]},{\"id\":\"canada.duties\",\"title\":\"Import duties are paid by\",\"kind\":\"choice\",\"question\":\"Who pays any duties and brokerage fees?\",\"options\":[{\"id\":\"buyer\",\"label\":\"The buyer, warned at checkout\",\"consequence\":\"Some customers owe more on delivery\",\"prunes\":[]},{\"id\":\"shop\",\"label\":\"The shop\",\"consequence\":\"Checkout total is final; prices must cover duties\",\"prunes\":[]}],\"recommend\":\"buyer\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"duty\",\"customs\",\"shipping\"],\"requires\":[]},{\"id\":\"today.order_amounts\",\"title\":\"Amounts paid are stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"OrderItem\",\"unit_price\",\"total\",\"currency\"],\"requires\":[]}],\"stated\":[{\"id\":\"translation.strings\",\"span\":\"the admin can stay in English\",\"options\":[\"users\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=006cecd0ff337ed9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"translation.scope\",\"header\":\"French\",\"text\":\"Should product names and descriptions be in French too?\",\"why\":\"Adding French product text later changes how products are stored and edited.\",\"options\":[{\"id\":\"interface\",\"label\":\"Storefront text, errors and order emails only\",\"consequence\":\"Product names and descriptions stay in English\"},{\"id\":\"content\",\"label\":\"Product text too\",\"consequence\":\"About 300 products each need a French version\"}]},{\"id\":\"invoices.included\",\"header\":\"Canadian tax\",\"text\":\"Should the CAD prices that Canadians see include tax?\",\"why\":\"It changes what every Canadian customer is charged.\",\"options\":[{\"id\":\"exclusive\",\"label\":\"Add tax at checkout\",\"consequence\":\"Canadians pay the listed price plus tax, rounded per line\"},{\"id\":\"inclusive\",\"label\":\"Include tax in the price\",\"consequence\":\"Canadians pay the price shown; your margin varies by province\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c4793fc6ceb0f1db
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"canada.address_storage\",\"title\":\"Country and province are stored in\",\"kind\":\"choice\",\"question\":\"Addresses are free text; how should orders record the destination that tax depends on?\",\"options\":[{\"id\":\"alongside\",\"label\":\"New fields beside the text\",\"consequence\":\"Old orders stay untouched; new ones get a validated destination\",\"prunes\":[]},{\"id\":\"replace\",\"label\":\"Structured fields replacing the text\",\"consequence\":\"One format, but old addresses must be parsed\",\"prunes\":[]}],\"recommend\":\"alongside\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Addresses\",\"why\":\"Tax needs a reliable province.\",\"terms\":[\"shipping_address\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"canada.address_storage\",\"cite\":[{\"n\":25,\"quote\":\"shipping_address = models.TextField()\"}],\"value\":\"the address is one free-text field\",\"options\":[\"alongside\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.order_amounts\",\"cite\":[{\"n\":27,\"quote\":\"def total_cents(self):\"},{\"n\":9,\"quote\":\"class Order(models.Model):\"}],\"value\":\"unit_cents and quantity on each line; the total is computed, and Order stores no currency, tax or shipping amount\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"canada.tax\",\"cite\":[{\"n\":24,\"quote\":\"def start_checkout(order, return_url):\"}],\"value\":\"Stripe Checkout is sent the order total as one USD line item\",\"options\":[\"service\"],\"settles\":false,\"differs\":[]},{\"id\":\"translation.scope\",\"cite\":[{\"n\":22,\"quote\":\"class Product(models.Model):\"}],\"value\":\"product names and descriptions are stored in single-language fields\",\"options\":[\"content\"],\"settles\":false,\"differs\":[]},{\"id\":\"canada.prices\",\"cite\":[{\"n\":23,\"quote\":\"price_cents = models.PositiveIntegerField()\"},{\"n\":17,\"quote\":\"\\\"currency\\\": \\\"usd\\\"\"}],\"value\":\"each product has one price, charged in USD\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"currency.old\",\"span\":\"old orders must still show what was actually paid\",\"options\":[\"base\"]}],\"dropped\":[{\"id\":\"currency.rates\",\"reason\":\"Repeats canada.prices\"},{\"id\":\"currency.choice\",\"reason\":\"Repeats canada.detection\"},{\"id\":\"invoices.rates\",\"reason\":\"Repeats canada.tax\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3ad7d3a60fcc34e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"content\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=c2dd6dfd0037821e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"manual\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=b0e83dcbf4b594d5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Open the shop to Canada, with staff-set CAD prices shown and charged, a French storefront and order emails, staff-entered French product names and descriptions that fall back to English, Canadian addresses and postal codes, and correct taxes.\",\"constraints\":[\"the admin can stay in English\",\"US customers shouldn''t notice any difference\",\"old orders must still show what was actually paid\",\"Shipping is a flat rate for now so don''t worry about carrier integrations.\"]}\n"},"finish_reason":"stop"}]}'
