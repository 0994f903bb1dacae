---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=1bedc3ad78a86799&input=00dbcfa8e2c2d9b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"name\",\"description\",\"sku\",\"product_list\",\"stock\"],\"decisions\":[{\"id\":\"search.subject\",\"title\":\"Search finds\",\"kind\":\"choice\",\"question\":\"What should people be able to search for?\",\"options\":[{\"id\":\"products\",\"label\":\"Products, on the storefront\",\"consequence\":\"Shoppers get the usual product cards, narrowed to matches\",\"prunes\":[]},{\"id\":\"orders_too\",\"label\":\"Products and their own orders\",\"consequence\":\"Needs a second, private kind of result\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"order\",\"list\"],\"requires\":[]},{\"id\":\"search.interaction\",\"title\":\"Results appear\",\"kind\":\"choice\",\"question\":\"Do results appear after submitting or while typing?\",\"options\":[{\"id\":\"submit\",\"label\":\"After submitting\",\"consequence\":\"A plain search box with linkable results\",\"prunes\":[]},{\"id\":\"live\",\"label\":\"While typing\",\"consequence\":\"Instant suggestions; needs a script and an endpoint\",\"prunes\":[]}],\"recommend\":\"submit\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"form\",\"autocomplete\",\"template\"],\"requires\":[]},{\"id\":\"search.sold_out\",\"title\":\"Sold-out products are\",\"kind\":\"choice\",\"question\":\"Should sold-out products appear in results?\",\"options\":[{\"id\":\"same\",\"label\":\"Treated as in the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hidden\",\"label\":\"Left out\",\"consequence\":\"Every result can be bought\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=befbfda67a132f7d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"search.surface\",\"cite\":[{\"n\":7,\"quote\":\"def product_list(request):\"}],\"value\":\"a paged product list, ordered by name, already exists\",\"options\":[\"list\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.fields\",\"cite\":[{\"n\":10,\"quote\":\"class Product(models.Model):\"}],\"value\":\"Product has sku, name and description, and declares no relations\",\"options\":[\"text\"],\"settles\":false,\"differs\":[]},{\"id\":\"search.sold_out\",\"cite\":[{\"n\":6,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"the product list query includes products whatever their stock\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":11,\"quote\":\"class Order(models.Model):\"},{\"n\":10,\"quote\":\"class Product(models.Model):\"}],\"value\":\"Order.customer; products have no owner\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
