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
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"category\",\"sku\",\"description\",\"stock\",\"search\"],\"decisions\":[{\"id\":\"search.sold_out\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should search show products that are out of stock?\",\"options\":[{\"id\":\"same\",\"label\":\"Follow the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hide\",\"label\":\"Are hidden\",\"consequence\":\"Every result can be bought; sold-out items can''t be found\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"product\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=00dbcfa8e2c2d9b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"catalog\",\"name\",\"description\",\"sku\",\"category\",\"stock\"],\"decisions\":[{\"id\":\"search.subject\",\"title\":\"Search finds\",\"kind\":\"choice\",\"question\":\"What should the shop''s search find?\",\"options\":[{\"id\":\"products\",\"label\":\"Products\",\"consequence\":\"Shoppers get one list of matching products\",\"prunes\":[]},{\"id\":\"storefront\",\"label\":\"Products, categories and pages\",\"consequence\":\"Wider reach, but mixed results need grouping\",\"prunes\":[]}],\"recommend\":\"products\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"category\",\"page\"],\"requires\":[]},{\"id\":\"search.sold_out\",\"title\":\"Sold-out products in results\",\"kind\":\"choice\",\"question\":\"Should sold-out products appear in search results?\",\"options\":[{\"id\":\"as_listing\",\"label\":\"As in the product list\",\"consequence\":\"Searching and browsing show the same products\",\"prunes\":[]},{\"id\":\"hide\",\"label\":\"Always hidden\",\"consequence\":\"Shoppers find only what they can buy now\",\"prunes\":[]}],\"recommend\":\"as_listing\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"available\",\"inventory\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
