---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=3d32dab14b7c02db
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ecfc66cbbb9bcca3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"category\",\"catalog\",\"description\",\"sku\",\"stock\",\"search\"],\"decisions\":[{\"id\":\"search.sold_out\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should search show products that are out of stock?\",\"options\":[{\"id\":\"as_list\",\"label\":\"As in the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hidden\",\"label\":\"Always hidden\",\"consequence\":\"Shoppers find only what they can buy now\",\"prunes\":[]}],\"recommend\":\"as_list\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"inventory\",\"product\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=89da8dba3d5740f6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.engine\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]==3.2.3\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"PostgreSQL has full-text search built in; elasticsearch is listed as a dependency, with no use shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":11,\"quote\":\"class Product(models.Model)\"}],\"value\":\"Product''s own text fields are sku, name and description\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":2,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"a paged product list already exists and could take a query\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"products are ordered by name, and the list takes only a page parameter\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.pagination\",\"cite\":[{\"n\":2,\"quote\":\"settings.PRODUCTS_PER_PAGE\"}],\"value\":\"Django''s Paginator, sized by PRODUCTS_PER_PAGE\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.sold_out\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list''s query does not filter by stock\",\"options\":[\"as_list\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
