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
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"shop\", \"catalog\", \"category\", \"sku\", \"description\", \"storefront\"], \"decisions\": [{\"id\": \"search.scope\", \"title\": \"Search finds\", \"kind\": \"choice\", \"question\": \"Should search find only products, or other shop content too?\", \"options\": [{\"id\": \"products\", \"label\": \"Products only\", \"consequence\": \"Results reuse the existing product listing\", \"prunes\": []}, {\"id\": \"site\", \"label\": \"Products and other pages\", \"consequence\": \"Mixed results need a layout of their own\", \"prunes\": []}], \"recommend\": \"products\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product\", \"category\", \"page\"], \"requires\": []}, {\"id\": \"search.interface\", \"title\": \"Results appear\", \"kind\": \"choice\", \"question\": \"Should results appear after submitting or while typing?\", \"options\": [{\"id\": \"page\", \"label\": \"On a results page\", \"consequence\": \"A search box leads to a linkable list\", \"prunes\": []}, {\"id\": \"live\", \"label\": \"While typing\", \"consequence\": \"Needs a suggestions dropdown and an endpoint\", \"prunes\": []}], \"recommend\": \"page\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"header\", \"product_list\", \"autocomplete\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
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
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c5ce9f9b31ddebf5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"listing.order_today\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"products ordered by name, with a page parameter and PRODUCTS_PER_PAGE\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"search.scope\", \"cite\": [{\"n\": 15, \"quote\": \"def product_list(request):\"}], \"value\": \"Products are the public list; orders are private to each customer\", \"options\": [\"main\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.fields\", \"cite\": [{\"n\": 12, \"quote\": \"class Product(models.Model):\"}], \"value\": \"Product''s text fields are sku, name and description\", \"options\": [\"text\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.engine\", \"cite\": [{\"n\": 3, \"quote\": \"psycopg[binary]==3.2.3\"}, {\"n\": 1, \"quote\": \"elasticsearch==8.16.0\"}], \"value\": \"PostgreSQL is available; elasticsearch is a dependency with no use shown\", \"options\": [\"existing\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ab81cf643f312616
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"main\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=7e166f8c9c006d4b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Add search to the shop that finds products only, by name and description.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
