---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=21e1463b5e3315bc&input=3e978687ac2e9faa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"shop\", \"catalog\", \"search\", \"sku\", \"category\", \"stock\"], \"decisions\": [{\"id\": \"search.interface\", \"title\": \"Search results appear\", \"kind\": \"choice\", \"question\": \"Where should shoppers see the results?\", \"options\": [{\"id\": \"page\", \"label\": \"In the product list, filtered by ?q= on submit\", \"consequence\": \"Familiar layout, with result links that can be shared\", \"prunes\": []}, {\"id\": \"live\", \"label\": \"In a dropdown as they type\", \"consequence\": \"Quicker to a product; needs an endpoint and browser code\", \"prunes\": []}], \"recommend\": \"page\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product_list\", \"template\", \"autocomplete\"], \"requires\": []}, {\"id\": \"search.sold_out\", \"title\": \"Sold-out products in results are\", \"kind\": \"choice\", \"question\": \"Should search show sold-out products?\", \"options\": [{\"id\": \"same\", \"label\": \"Treated as in the product list\", \"consequence\": \"Searching and browsing show the same products\", \"prunes\": []}, {\"id\": \"hide\", \"label\": \"Left out when stock is zero\", \"consequence\": \"Shoppers find only what they can buy now\", \"prunes\": []}], \"recommend\": \"same\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"stock\", \"available\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=bea9029abaa46727
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"listing.order_today\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"Products are ordered by name and take only a page parameter\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"search.fields\", \"cite\": [{\"n\": 12, \"quote\": \"class Product(models.Model)\"}], \"value\": \"Product''s text fields are sku, name and description; it has no category or tags\", \"options\": [\"text\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.engine\", \"cite\": [{\"n\": 3, \"quote\": \"psycopg[binary]\"}, {\"n\": 1, \"quote\": \"elasticsearch==8.16.0\"}], \"value\": \"PostgreSQL offers full-text search; Elasticsearch is a listed dependency with no use shown\", \"options\": [\"existing\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.sold_out\", \"cite\": [{\"n\": 2, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"The product list does not filter on stock\", \"options\": [\"same\"], \"settles\": false, \"differs\": []}, {\"id\": \"search.interface\", \"cite\": [{\"n\": 18, \"quote\": \"def product_list(request)\"}], \"value\": \"The product list is server-rendered and paged, and shares its template with the order list\", \"options\": [\"page\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
