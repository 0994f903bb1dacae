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
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4f727824004feda9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.engine\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]==3.2.3\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"PostgreSQL has full-text search built in; the Elasticsearch client is listed, with no use shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":12,\"quote\":\"description = models.TextField\"},{\"n\":13,\"quote\":\"sku = models.CharField\"}],\"value\":\"Product''s text fields are name, description and sku\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":15,\"quote\":\"def product_list(request)\"},{\"n\":2,\"quote\":\"Paginator(Product.objects.order_by\"}],\"value\":\"a paged product list exists, and shares its template with the order list\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.sold_out\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list''s query does not filter by stock\",\"options\":[\"as_list\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":15,\"quote\":\"def product_list(request)\"}],\"value\":\"Order.customer, by which the order list is limited to the signed-in user\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"products are ordered by name and paged by the page query parameter\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
