---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=00dbcfa8e2c2d9b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"sku\",\"name\",\"description\",\"category\",\"stock\",\"search\"],\"decisions\":[{\"id\":\"search.out_of_stock\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should search show products that are out of stock?\",\"options\":[{\"id\":\"same\",\"label\":\"Treated as in the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hidden\",\"label\":\"Always hidden\",\"consequence\":\"Shoppers find only what they can buy now\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"product\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=61500bb1145d02e6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=5162110417060a73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=a2aec79a75dcbc54
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.fields\",\"cite\":[{\"n\":7,\"quote\":\"class Product(models.Model)\"}],\"value\":\"products have sku, name and description as text fields\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.engine\",\"cite\":[{\"n\":2,\"quote\":\"psycopg[binary]\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"PostgreSQL is available; Elasticsearch is listed as a dependency with no use shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":6,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"a paginated product list exists, sorted by name\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.out_of_stock\",\"cite\":[{\"n\":6,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list does not filter by stock\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
