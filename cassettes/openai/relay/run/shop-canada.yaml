---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1ff96a4d23377195
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"invoices\", \"payments\"], \"dropped\": [{\"id\": \"timing.zone\", \"reason\": \"No change to day boundaries is requested\"}], \"precedent\": \"\", \"terms\": [\"price\", \"currency\", \"order\", \"tax\", \"address\", \"zip\", \"country\", \"shipping\"], \"decisions\": [{\"id\": \"canada.tax\", \"title\": \"Canadian sales tax is\", \"kind\": \"choice\", \"question\": \"Which Canadian taxes are you registered to collect at checkout?\", \"options\": [{\"id\": \"gst_hst\", \"label\": \"GST/HST only\", \"consequence\": \"Charged by destination province; separate provincial taxes are not collected\", \"prunes\": []}, {\"id\": \"provincial\", \"label\": \"GST/HST plus provincial taxes\", \"consequence\": \"Also charges QST, PST or RST where you are registered\", \"prunes\": []}, {\"id\": \"none\", \"label\": \"Not registered yet\", \"consequence\": \"Collection is built but stays off until you register\", \"prunes\": []}], \"recommend\": \"provincial\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Sales tax\", \"why\": \"The correct tax depends on your registrations, and errors leave you owing money.\", \"terms\": [\"tax\", \"tax_rate\", \"province\", \"gst\"], \"requires\": []}, {\"id\": \"canada.prices\", \"title\": \"CAD prices come from\", \"kind\": \"choice\", \"question\": \"How should CAD prices for the 300 products be set?\", \"options\": [{\"id\": \"list\", \"label\": \"A CAD price per product\", \"consequence\": \"Seeded by conversion, then editable; stable but needs upkeep\", \"prunes\": [\"currency.rates\"]}, {\"id\": \"converted\", \"label\": \"Conversion from USD\", \"consequence\": \"No second price list; prices follow the exchange rate\", \"prunes\": []}], \"recommend\": \"list\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"CAD prices\", \"why\": \"This sets what Canadians pay and who carries the exchange risk.\", \"terms\": [\"price\", \"product\", \"currency\"], \"requires\": []}, {\"id\": \"canada.charge_currency\", \"title\": \"The currency charged follows\", \"kind\": \"choice\", \"question\": \"If the browsing currency and shipping country differ, which decides the charge?\", \"options\": [{\"id\": \"destination\", \"label\": \"Shipping country\", \"consequence\": \"Cart is repriced before payment; US deliveries stay in USD\", \"prunes\": []}, {\"id\": \"browsing\", \"label\": \"Browsing currency\", \"consequence\": \"Prices stay as shown; shoppers may pick the cheaper currency\", \"prunes\": []}], \"recommend\": \"destination\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"checkout\", \"country\", \"shipping_address\"], \"requires\": []}, {\"id\": \"canada.duties\", \"title\": \"Import duties are paid by\", \"kind\": \"choice\", \"question\": \"Who pays any duties on orders crossing into Canada?\", \"options\": [{\"id\": \"customer\", \"label\": \"The customer on delivery\", \"consequence\": \"Checkout warns that extra fees may be due\", \"prunes\": []}, {\"id\": \"store\", \"label\": \"The store\", \"consequence\": \"No surprise fees; your prices must cover the cost\", \"prunes\": []}], \"recommend\": \"customer\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"duty\", \"customs\", \"shipping\"], \"requires\": []}, {\"id\": \"canada.shipping\", \"title\": \"Flat shipping to Canada is\", \"kind\": \"choice\", \"question\": \"Should Canada have its own flat shipping rate?\", \"options\": [{\"id\": \"own\", \"label\": \"A separate CAD rate\", \"consequence\": \"Configurable, starting at the converted US rate\", \"prunes\": []}, {\"id\": \"same\", \"label\": \"The US rate converted\", \"consequence\": \"One rate to maintain; you absorb any extra postage\", \"prunes\": []}], \"recommend\": \"own\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"shipping\", \"flat_rate\"], \"requires\": []}, {\"id\": \"canada.address_rules\", \"title\": \"US-only address checks today\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"zip\", \"postal_code\", \"state\", \"country\"], \"requires\": []}], \"stated\": [{\"id\": \"currency.old\", \"span\": \"old orders must still show what was actually paid\", \"options\": [\"base\"]}, {\"id\": \"translation.strings\", \"span\": \"the admin can stay in English\", \"options\": [\"users\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=fad95fa4a2f8b1d0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"stack.payments\", \"cite\": [{\"n\": 37, \"quote\": \"stripe.checkout.Session.create(\"}], \"value\": \"Stripe Checkout\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.jobs\", \"cite\": [{\"n\": 39, \"quote\": \"from celery import Celery\"}, {\"n\": 6, \"quote\": \"CELERY_BEAT_SCHEDULE\"}], \"value\": \"Celery\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"currency.existing\", \"cite\": [{\"n\": 2, \"quote\": \"\\\"currency\\\": \\\"usd\\\"\"}, {\"n\": 18, \"quote\": \"class Order(models.Model):\"}], \"value\": \"integer cents, with usd hard-coded at checkout; Order has no currency or tax field\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"canada.prices\", \"cite\": [{\"n\": 42, \"quote\": \"price_cents = models.PositiveIntegerField()\"}], \"value\": \"Each product has one price, with no currency\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"canada.charge_currency\", \"cite\": [{\"n\": 43, \"quote\": \"shipping_address = models.TextField()\"}], \"value\": \"The shipping address is free text, with no country or province field\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"payments.model\", \"reason\": \"The shop already charges per order\"}, {\"id\": \"payments.buys\", \"reason\": \"Orders already back payments\"}, {\"id\": \"payments.capture\", \"reason\": \"Capture timing is not changing\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=dff64fc82c66dad0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"invoices.included\", \"header\": \"Tax in price\", \"text\": \"Should the CAD prices that Canadians see already include sales tax?\", \"why\": \"It changes what every Canadian customer is charged.\", \"options\": [{\"id\": \"exclusive\", \"label\": \"No, add it at checkout\", \"consequence\": \"Usual in Canada; tax is added and rounded per line\"}, {\"id\": \"inclusive\", \"label\": \"Yes, tax included\", \"consequence\": \"They pay the price shown; your margin varies by province\"}]}, {\"id\": \"payments.model\", \"header\": \"Charging\", \"text\": \"How will Canadian customers pay for their orders?\", \"why\": \"One-off orders, subscriptions and seller payouts each need a different build.\", \"options\": [{\"id\": \"once\", \"label\": \"Once per order\", \"consequence\": \"One CAD payment at checkout; the simplest\"}, {\"id\": \"recurring\", \"label\": \"By subscription\", \"consequence\": \"Adds CAD plans, renewals and failed-payment handling\"}, {\"id\": \"marketplace\", \"label\": \"To other sellers, through your store\", \"consequence\": \"Adds seller onboarding, payouts and legal duties\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=1b80d3f8066fca8b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=4ff510d24a912259
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"list\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=5eb100327108ecde
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Open the shop to Canada with staff-set CAD prices, a French storefront and order emails, Canadian addresses, and tax added at checkout through Stripe Tax.\", \"constraints\": [\"the admin can stay in English\", \"US customers shouldn''t notice any difference\", \"old orders must still show what was actually paid\", \"Shipping is a flat rate for now so don''t worry about carrier integrations.\"]}"},"finish_reason":"stop"}]}'
