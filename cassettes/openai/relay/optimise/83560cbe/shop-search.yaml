---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=bd81f44ba5fd315b&input=00dbcfa8e2c2d9b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"sku\",\"name\",\"description\",\"category\",\"stock\",\"catalog\"],\"decisions\":[{\"id\":\"search.subject\",\"title\":\"Search finds\",\"kind\":\"choice\",\"question\":\"Who is searching, and for what?\",\"options\":[{\"id\":\"products\",\"label\":\"Products, for shoppers\",\"consequence\":\"A storefront search over the catalogue.\"},{\"id\":\"staff\",\"label\":\"Products and orders, for staff\",\"consequence\":\"A back-office search; the storefront is unchanged.\"}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"order\",\"admin\",\"search_fields\"],\"requires\":[]},{\"id\":\"shop.product_listing\",\"title\":\"Products are listed to shoppers by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product_list\",\"catalog\",\"template\",\"stock\",\"published\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=789ac6fa4ca4c197
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"shop.product_listing\",\"cite\":[{\"n\":16,\"quote\":\"def product_list(request):\"},{\"n\":6,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product_list view, which pages all products by name and shares its template with the order list\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.surface\",\"cite\":[{\"n\":6,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"a paginated product list already exists\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":7,\"quote\":\"class Product(models.Model):\"}],\"value\":\"Product''s text fields are sku, name and description\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.engine\",\"cite\":[{\"n\":2,\"quote\":\"psycopg[binary]==3.2.3\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"PostgreSQL has full-text search; an Elasticsearch client is listed, but no use of it is shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.subject\",\"cite\":[{\"n\":15,\"quote\":\"path(\\\"orders/\\\", views.order_list\"},{\"n\":16,\"quote\":\"def product_list(request):\"}],\"value\":\"the home page is a public product list; customers see their own orders separately\",\"options\":[\"products\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":14,\"quote\":\"class Order(models.Model):\"},{\"n\":7,\"quote\":\"class Product(models.Model):\"}],\"value\":\"Order.customer for orders; products have no owner\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
