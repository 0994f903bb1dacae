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
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"category\",\"shop\",\"sku\",\"description\",\"stock\",\"search\"],\"decisions\":[{\"id\":\"search.subject\",\"title\":\"Search finds\",\"kind\":\"choice\",\"question\":\"What should the shop''s search find?\",\"options\":[{\"id\":\"products\",\"label\":\"Products, for shoppers\",\"consequence\":\"One storefront search that returns a product list\",\"prunes\":[]},{\"id\":\"storefront\",\"label\":\"Products, categories and pages\",\"consequence\":\"Broader results that need grouping by kind\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"category\",\"page\"],\"requires\":[]},{\"id\":\"search.sold_out\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should sold-out products appear in search results?\",\"options\":[{\"id\":\"as_listing\",\"label\":\"Same as in the shop listing\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hide\",\"label\":\"Always hidden\",\"consequence\":\"Shoppers only find what they can buy now\",\"prunes\":[]}],\"recommend\":\"as_listing\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"inventory\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e31d8f52632d0a5d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.engine\",\"cite\":[{\"n\":2,\"quote\":\"psycopg[binary]==3.2.3\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"PostgreSQL has full-text search built in; an Elasticsearch client is listed, with no use shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.subject\",\"cite\":[{\"n\":7,\"quote\":\"class Product(models.Model):\"},{\"n\":6,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the shop lists products, which have no category field\",\"options\":[\"products\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":8,\"quote\":\"description = models.TextField(blank=True)\"},{\"n\":9,\"quote\":\"sku = models.CharField(max_length=32, unique=True)\"}],\"value\":\"a product''s text fields are sku, name and description\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":6,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"a paged product list already exists\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.sold_out\",\"cite\":[{\"n\":6,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list view does not filter on stock\",\"options\":[\"as_listing\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=3d32dab14b7c02db
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
