---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=a3a64354d84d1d5e&input=3e978687ac2e9faa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"shop\", \"catalog\", \"category\", \"sku\", \"storefront\", \"search\"], \"decisions\": [{\"id\": \"search.scope\", \"title\": \"Search finds\", \"kind\": \"choice\", \"question\": \"What should the search results contain?\", \"options\": [{\"id\": \"products\", \"label\": \"Products, shown as in the existing product list\", \"consequence\": \"Shoppers get one familiar, paged list\", \"prunes\": []}, {\"id\": \"site\", \"label\": \"Products, categories and content pages, grouped by type\", \"consequence\": \"One box finds everything; needs a new results layout\", \"prunes\": []}], \"recommend\": \"products\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product\", \"category\", \"page\"], \"requires\": []}, {\"id\": \"search.interface\", \"title\": \"Shoppers search through\", \"kind\": \"choice\", \"question\": \"How should shoppers run a search?\", \"options\": [{\"id\": \"submit\", \"label\": \"A header box that submits to a results page\", \"consequence\": \"Linkable results that work without JavaScript\", \"prunes\": []}, {\"id\": \"suggest\", \"label\": \"The same box, plus product suggestions while typing\", \"consequence\": \"Quicker to find items; needs an endpoint and script\", \"prunes\": []}], \"recommend\": \"submit\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"header\", \"product_list\", \"autocomplete\"], \"requires\": []}, {\"id\": \"shop.listing_rules\", \"title\": \"Listing of hidden and sold-out products today\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"stock\", \"published\", \"active\", \"available\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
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
        body: operation=adjudicate&instruction=401c72ce95468a91&input=84a7a544d04382a6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"listing.order_today\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"products ordered by name, paged by the page parameter\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"shop.listing_rules\", \"cite\": [{\"n\": 2, \"quote\": \"Paginator(Product.objects.order_by(\\\"name\\\")\"}, {\"n\": 12, \"quote\": \"class Product(models.Model):\"}], \"value\": \"all products are listed, sold-out included; Product has no hidden flag\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"search.scope\", \"cite\": [{\"n\": 17, \"quote\": \"def product_list(request):\"}], \"value\": \"products are the public list; orders are listed only for their signed-in customer\", \"options\": [\"main\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.engine\", \"cite\": [{\"n\": 3, \"quote\": \"psycopg[binary]==3.2.3\"}, {\"n\": 1, \"quote\": \"elasticsearch==8.16.0\"}], \"value\": \"PostgreSQL offers full-text search; elasticsearch is a dependency with no use shown\", \"options\": [\"existing\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.fields\", \"cite\": [{\"n\": 12, \"quote\": \"class Product(models.Model):\"}], \"value\": \"Product''s text fields are sku, name and description\", \"options\": [\"text\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ab81cf643f312616
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"main\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
