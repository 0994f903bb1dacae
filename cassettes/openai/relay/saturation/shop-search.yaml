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
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c968380f8da2a127
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.database\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]\"},{\"n\":10,\"quote\":\"CACHES = \"}],\"value\":\"PostgreSQL in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.engine\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"production runs PostgreSQL; an Elasticsearch client is listed, but no use of it is shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"products are ordered by name and paged with the page parameter\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":11,\"quote\":\"class Product(models.Model)\"}],\"value\":\"products have a name, description and SKU, and declare no relations\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":2,\"quote\":\"Paginator(Product.objects\"}],\"value\":\"a paged product list already exists\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"shop.search_scope\",\"cite\":[{\"n\":11,\"quote\":\"class Product(models.Model)\"}],\"value\":\"products have no category field\",\"options\":[\"products\"],\"settles\":false,\"differs\":[]},{\"id\":\"shop.search_sold_out\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list view does not filter by stock\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"shop.variants\",\"cite\":[{\"n\":13,\"quote\":\"sku = models.CharField(max_length=32, unique=True)\"}],\"value\":\"Product itself, with one unique SKU each and no variant fields\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
