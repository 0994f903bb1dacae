---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=63c180a915bb81a4&input=ecfc66cbbb9bcca3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"category\",\"description\",\"sku\",\"search\",\"paginator\"],\"decisions\":[{\"id\":\"search.content\",\"title\":\"Searchable content\",\"kind\":\"choice\",\"question\":\"Which content should be searchable in the shop?\",\"options\":[{\"id\":\"products\",\"label\":\"Products only\",\"consequence\":\"Shoppers get one list of matching products\",\"prunes\":[]},{\"id\":\"products_orders\",\"label\":\"Products and the customer''s own orders\",\"consequence\":\"Also finds past purchases, with separate signed-in results\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"catalog\",\"order\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e264c0e635b55be4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.database\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]\"},{\"n\":10,\"quote\":\"CACHES = \"}],\"value\":\"PostgreSQL in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.engine\",\"cite\":[{\"n\":3,\"quote\":\"psycopg[binary]\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"production runs PostgreSQL; Elasticsearch is a listed dependency with no use shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"products are ordered by name and paged with the page parameter\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":11,\"quote\":\"class Product(models.Model)\"}],\"value\":\"a product''s text fields are name, description and SKU\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":2,\"quote\":\"Paginator(Product.objects\"}],\"value\":\"the home page is already a paged product list\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.content\",\"cite\":[{\"n\":2,\"quote\":\"Paginator(Product.objects\"},{\"n\":18,\"quote\":\"views.order_list\"}],\"value\":\"the storefront lists products; orders have a separate page\",\"options\":[\"products\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":17,\"quote\":\"class Order(models.Model)\"},{\"n\":11,\"quote\":\"class Product(models.Model)\"}],\"value\":\"Order.customer; products have no owner\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
