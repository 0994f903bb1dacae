---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=b5db5188a3b2e083&input=ecfc66cbbb9bcca3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"sku\",\"description\",\"stock\",\"category\",\"search\",\"paginate\"],\"decisions\":[{\"id\":\"search.subject\",\"title\":\"Search scope\",\"kind\":\"choice\",\"question\":\"What should shoppers be able to search?\",\"options\":[{\"id\":\"products\",\"label\":\"Products only\",\"consequence\":\"One result list, shown like the catalogue\",\"prunes\":[]},{\"id\":\"orders\",\"label\":\"Products and their own orders\",\"consequence\":\"Also finds past purchases; needs separate, signed-in results\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"order\",\"catalog\"],\"requires\":[]},{\"id\":\"search.out_of_stock\",\"title\":\"Out-of-stock products in results\",\"kind\":\"choice\",\"question\":\"Should search results include out-of-stock products?\",\"options\":[{\"id\":\"same\",\"label\":\"Same rule as the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hide\",\"label\":\"Hidden\",\"consequence\":\"Every result is buyable; sold-out items seem not to exist\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"inventory\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=08905a19234400a6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.engine\",\"cite\":[{\"n\":10,\"quote\":\"CACHES\"},{\"n\":1,\"quote\":\"elasticsearch==8.16.0\"}],\"value\":\"production runs PostgreSQL; an Elasticsearch client is listed, but no use is shown\",\"options\":[\"existing\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":11,\"quote\":\"class Product(models.Model)\"}],\"value\":\"Product''s text fields are sku, name and description; it declares no relations\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"ordered by name, with a page parameter and PRODUCTS_PER_PAGE per page\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"search.out_of_stock\",\"cite\":[{\"n\":2,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list does not filter by stock\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":16,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"Run pytest and ruff check . before finishing; never edit a merged migration, add a new one\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"search.reach\",\"reason\":\"The product list has no filtered views\"},{\"id\":\"search.ranking\",\"reason\":\"Products have no date to rank by\"}]}"},"finish_reason":"stop"}]}'
