---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ecfc66cbbb9bcca3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"category\",\"variant\",\"sku\",\"shop\",\"search\",\"stock\"],\"decisions\":[{\"id\":\"shop.search_scope\",\"title\":\"Search finds\",\"kind\":\"choice\",\"question\":\"What should shoppers be able to find?\",\"options\":[{\"id\":\"products\",\"label\":\"Products only\",\"consequence\":\"One result list that reuses the product listing\",\"prunes\":[]},{\"id\":\"all\",\"label\":\"Products, categories and pages\",\"consequence\":\"Broader results that need grouping by type\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"category\",\"page\"],\"requires\":[]},{\"id\":\"shop.search_sold_out\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should sold-out products appear in search results?\",\"options\":[{\"id\":\"same\",\"label\":\"As in the catalogue\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hide\",\"label\":\"Always hidden\",\"consequence\":\"Shoppers find only what they can buy now\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"inventory\",\"available\"],\"requires\":[]},{\"id\":\"shop.variants\",\"title\":\"Product variants and SKUs are stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"variant\",\"sku\",\"product\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=194d878629a24efd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"Product\",\"Category\",\"sku\",\"description\",\"catalog\",\"search\"],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8054a992bdf325f5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"Product\",\"search\",\"name\",\"description\",\"sku\"],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=78726c5dfcb47673
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.engine\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]==3.2.3\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"PostgreSQL offers full-text search; the Elasticsearch client is a listed dependency, with no use shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":12,\"quote\":\"description = models.TextField(blank=True)\"},{\"n\":13,\"quote\":\"sku = models.CharField(max_length=32, unique=True)\"}],\"value\":\"Product''s own text fields are name, description and sku\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":15,\"quote\":\"def product_list(request):\"}],\"value\":\"A paged product list exists; its template also renders the order list\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"Products are ordered by name; the list reads only the page parameter\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"shop.search_scope\",\"cite\":[{\"n\":11,\"quote\":\"class Product(models.Model):\"}],\"value\":\"Product exists and has no category field\",\"options\":[\"products\"],\"settles\":false,\"differs\":[]},{\"id\":\"shop.search_sold_out\",\"cite\":[{\"n\":2,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"The product list''s query does not filter by stock\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"shop.variants\",\"cite\":[{\"n\":13,\"quote\":\"sku = models.CharField(max_length=32, unique=True)\"},{\"n\":14,\"quote\":\"stock = models.PositiveIntegerField(default=0)\"}],\"value\":\"Product itself, each with one unique SKU and its own stock\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
