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
        body: operation=expand&instruction=00033525ff2c5ac9&input=ecfc66cbbb9bcca3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"name\",\"description\",\"sku\",\"category\",\"stock\"],\"decisions\":[{\"id\":\"shop.search_target\",\"title\":\"Search finds\",\"kind\":\"choice\",\"question\":\"What should the shop''s search find?\",\"options\":[{\"id\":\"products\",\"label\":\"Products\",\"consequence\":\"Shoppers get one list of matching products\",\"prunes\":[]},{\"id\":\"site\",\"label\":\"Products and other shop pages\",\"consequence\":\"Broader, but needs mixed results\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"category\",\"page\"],\"requires\":[]},{\"id\":\"shop.search_stock\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should search show products that are out of stock?\",\"options\":[{\"id\":\"same\",\"label\":\"As in the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hide\",\"label\":\"Hidden\",\"consequence\":\"Every result can be bought, but some products seem missing\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"inventory\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
