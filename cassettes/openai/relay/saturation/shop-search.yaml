---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3e978687ac2e9faa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"shop\", \"catalog\", \"category\", \"sku\", \"variant\", \"storefront\"], \"decisions\": [{\"id\": \"search.scope\", \"title\": \"Search covers\", \"kind\": \"choice\", \"question\": \"What should the shop search find?\", \"options\": [{\"id\": \"products\", \"label\": \"Products only\", \"consequence\": \"Shoppers get one list of matching products\", \"prunes\": []}, {\"id\": \"site\", \"label\": \"Products, categories and pages\", \"consequence\": \"Mixed results need grouping and their own layout\", \"prunes\": []}], \"recommend\": \"products\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product\", \"category\", \"page\"], \"requires\": []}, {\"id\": \"search.interface\", \"title\": \"Results appear\", \"kind\": \"choice\", \"question\": \"How should shoppers see search results?\", \"options\": [{\"id\": \"page\", \"label\": \"On a results page\", \"consequence\": \"A header search box opens the usual product listing\", \"prunes\": []}, {\"id\": \"live\", \"label\": \"As they type\", \"consequence\": \"Adds a suggestions dropdown and an endpoint behind it\", \"prunes\": []}], \"recommend\": \"page\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"header\", \"navbar\", \"product_list\", \"autocomplete\"], \"requires\": []}, {\"id\": \"search.sold_out\", \"title\": \"Sold-out products in results\", \"kind\": \"choice\", \"question\": \"Should search show products that are out of stock?\", \"options\": [{\"id\": \"same\", \"label\": \"As in the shop listing\", \"consequence\": \"Searching and browsing show the same products\", \"prunes\": []}, {\"id\": \"hide\", \"label\": \"Always hidden\", \"consequence\": \"Shoppers find only what they can buy now\", \"prunes\": []}], \"recommend\": \"same\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"stock\", \"available\", \"inventory\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6ced6b3d69102400
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"category\", \"catalog\"], \"decisions\": [], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b59373dcf4c528ed
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"catalog\", \"search\", \"category\"], \"decisions\": [], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=5e300cfdf7f2ffad
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"listing.order_today\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"Products are ordered by name and take only a page parameter\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"search.scope\", \"cite\": [{\"n\": 12, \"quote\": \"class Product(models.Model)\"}, {\"n\": 17, \"quote\": \"def product_list(request)\"}], \"value\": \"Products are the public listing; orders are private to each customer\", \"options\": [\"main\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.sold_out\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"The product list does not filter on stock\", \"options\": [\"same\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.engine\", \"cite\": [{\"n\": 3, \"quote\": \"psycopg[binary]\"}, {\"n\": 1, \"quote\": \"elasticsearch==8.16.0\"}], \"value\": \"PostgreSQL offers full-text search; Elasticsearch is a listed dependency with no use shown\", \"options\": [\"existing\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.interface\", \"cite\": [{\"n\": 17, \"quote\": \"def product_list(request)\"}], \"value\": \"The product list is a server-rendered, paged view whose template is shared with the order list\", \"options\": [\"page\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=daa51a0ee5f00c0a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"main\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
