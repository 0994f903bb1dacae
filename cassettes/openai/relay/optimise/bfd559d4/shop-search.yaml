---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=2b3fcd4a2fa31e3f&input=3e978687ac2e9faa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"shop\", \"catalog\", \"category\", \"sku\", \"variant\", \"storefront\", \"search\"], \"decisions\": [{\"id\": \"search.scope\", \"title\": \"Search finds\", \"kind\": \"choice\", \"question\": \"What should the shop search find?\", \"options\": [{\"id\": \"products\", \"label\": \"Products, for shoppers\", \"consequence\": \"One product list in the storefront\", \"prunes\": []}, {\"id\": \"site\", \"label\": \"Products, categories and content pages, for shoppers\", \"consequence\": \"Results grouped by type; more to build\", \"prunes\": []}, {\"id\": \"staff\", \"label\": \"Products, orders and customers, for staff\", \"consequence\": \"Back-office lookup; storefront is unchanged\", \"prunes\": []}], \"recommend\": \"products\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product\", \"category\", \"order\", \"storefront\"], \"requires\": []}, {\"id\": \"search.presentation\", \"title\": \"Results appear\", \"kind\": \"choice\", \"question\": \"How should search results be shown?\", \"options\": [{\"id\": \"page\", \"label\": \"Header search box leading to a results page\", \"consequence\": \"Reuses the product list, with linkable results\", \"prunes\": []}, {\"id\": \"suggest\", \"label\": \"Results page plus autocomplete dropdown\", \"consequence\": \"Quicker to find items; needs an extra endpoint and script\", \"prunes\": []}], \"recommend\": \"page\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"header\", \"navbar\", \"product_list\", \"autocomplete\"], \"requires\": []}, {\"id\": \"shop.listing_rules\", \"title\": \"Rules for listing unpublished and sold-out products\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"published\", \"active\", \"stock\", \"available\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=1394f3555cd7cc0f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"search.scope\", \"header\": \"Search what\", \"text\": \"What should people be able to find in the shop?\", \"why\": \"Searching beyond products needs an index and a separate results page.\", \"options\": [{\"id\": \"main\", \"label\": \"Products, by name and description\", \"consequence\": \"One search box and one list of products\"}, {\"id\": \"everything\", \"label\": \"Products and other shop content\", \"consequence\": \"One box, with different kinds of result ranked together\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=d30fe438a22374d6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"listing.order_today\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"products ordered by name, paged by the page parameter\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"shop.listing_rules\", \"cite\": [{\"n\": 2, \"quote\": \"Paginator(Product.objects.order_by(\\\"name\\\")\"}, {\"n\": 12, \"quote\": \"class Product(models.Model):\"}], \"value\": \"all products are listed, sold-out included; Product has no published flag\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"search.scope\", \"cite\": [{\"n\": 17, \"quote\": \"def product_list(request):\"}], \"value\": \"products are the public list; orders are listed only for their signed-in customer\", \"options\": [\"main\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.engine\", \"cite\": [{\"n\": 3, \"quote\": \"psycopg[binary]==3.2.3\"}, {\"n\": 1, \"quote\": \"elasticsearch==8.16.0\"}], \"value\": \"PostgreSQL offers full-text search; elasticsearch is a dependency with no use shown\", \"options\": [\"existing\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ab81cf643f312616
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"main\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
