---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=60d5bb1154595307
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"import\"],\"dropped\":[{\"id\":\"schedule.when\",\"reason\":\"Uploaded by hand, not scheduled\"},{\"id\":\"schedule.zone\",\"reason\":\"Nothing is scheduled\"},{\"id\":\"schedule.overlap\",\"reason\":\"Nothing is scheduled\"},{\"id\":\"schedule.missed\",\"reason\":\"Nothing is scheduled\"},{\"id\":\"schedule.failure\",\"reason\":\"Nothing is scheduled\"},{\"id\":\"uploads.storage\",\"reason\":\"The file is read for its rows, not hosted\"},{\"id\":\"uploads.cleanup\",\"reason\":\"The file is not attached to a record\"},{\"id\":\"uploads.count\",\"reason\":\"The file is not attached to a record\"}],\"precedent\":\"\",\"terms\":[\"product\",\"sku\",\"price\",\"stock\",\"supplier\",\"admin\",\"variant\",\"cost\"],\"decisions\":[{\"id\":\"supplier.price_meaning\",\"title\":\"The sheet''s prices are\",\"kind\":\"choice\",\"question\":\"Are the supplier''s prices what customers pay or what you pay?\",\"options\":[{\"id\":\"retail\",\"label\":\"Selling prices\",\"consequence\":\"Copied straight to the shop''s prices\",\"prunes\":[]},{\"id\":\"cost\",\"label\":\"Costs, stored separately\",\"consequence\":\"Selling prices do not change\",\"prunes\":[]},{\"id\":\"markup\",\"label\":\"Costs, to be marked up\",\"consequence\":\"Selling prices follow a markup rule you supply\",\"prunes\":[]}],\"recommend\":\"retail\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Prices\",\"why\":\"A wrong guess could sell thousands of products at cost.\",\"terms\":[\"price\",\"cost\",\"markup\",\"margin\"],\"requires\":[]},{\"id\":\"supplier.stock_meaning\",\"title\":\"The sheet''s stock figure\",\"kind\":\"choice\",\"question\":\"How does the sheet''s stock figure change yours?\",\"options\":[{\"id\":\"replace\",\"label\":\"Replaces current stock\",\"consequence\":\"Matches the sheet, overwriting sales since it was made\",\"prunes\":[]},{\"id\":\"add\",\"label\":\"Is added as a delivery\",\"consequence\":\"Stock grows, so repeat uploads must be blocked\",\"prunes\":[]},{\"id\":\"separate\",\"label\":\"Is kept as supplier availability\",\"consequence\":\"Your own stock count is untouched\",\"prunes\":[]}],\"recommend\":\"replace\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"inventory\",\"reserved\",\"quantity\"],\"requires\":[]},{\"id\":\"supplier.unknown_skus\",\"title\":\"SKUs not in the shop are\",\"kind\":\"choice\",\"question\":\"What happens to rows whose SKU matches no product?\",\"options\":[{\"id\":\"report\",\"label\":\"Skipped and listed\",\"consequence\":\"Someone adds the wanted products by hand\",\"prunes\":[]},{\"id\":\"draft\",\"label\":\"Created as hidden products\",\"consequence\":\"Each needs details before it can be sold\",\"prunes\":[]}],\"recommend\":\"report\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"sku\",\"product\",\"draft\"],\"requires\":[]},{\"id\":\"supplier.absent_products\",\"title\":\"Products missing from the sheet are\",\"kind\":\"choice\",\"question\":\"What happens to products that the sheet does not list?\",\"options\":[{\"id\":\"keep\",\"label\":\"Left unchanged\",\"consequence\":\"Discontinued items stay on sale until edited\",\"prunes\":[]},{\"id\":\"zero\",\"label\":\"Marked out of stock\",\"consequence\":\"A partial sheet takes good products off sale\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"supplier\",\"discontinued\",\"stock\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=f2fab468bd507121
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"import.duplicates\",\"header\":\"Existing SKU\",\"text\":\"What if a row''s SKU matches a product you already have?\",\"why\":\"Overwriting loses manual price and stock edits, and duplicate products are tedious to remove.\",\"options\":[{\"id\":\"skip\",\"label\":\"Skip and report it\",\"consequence\":\"Existing products keep their current price and stock\"},{\"id\":\"update\",\"label\":\"Update the product\",\"consequence\":\"The supplier''s price and stock replace any edits made here\"},{\"id\":\"add\",\"label\":\"Add another product\",\"consequence\":\"Each Monday''s upload creates duplicates of existing products\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=f6cc574c80efe60a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a way to upload the supplier''s weekly spreadsheet of SKUs, prices and stock in the admin and update the products from it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=928c1d8a26a46720
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.images\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"import.key\",\"cite\":[{\"n\":17,\"quote\":\"sku = models.CharField(max_length=32, unique=True)\"}],\"value\":\"by SKU, which is unique on Product\",\"options\":[\"natural\"],\"settles\":false,\"differs\":[]},{\"id\":\"supplier.price_meaning\",\"cite\":[{\"n\":19,\"quote\":\"price_cents = models.PositiveIntegerField()\"}],\"value\":\"Product has one price, in integer cents, and no cost or markup field\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"supplier.stock_meaning\",\"cite\":[{\"n\":18,\"quote\":\"stock = models.PositiveIntegerField(default=0)\"}],\"value\":\"Product has one non-negative stock count and no separate supplier stock field\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"supplier.unknown_skus\",\"cite\":[{\"n\":16,\"quote\":\"class Product(models.Model):\"}],\"value\":\"Product requires a name and has no hidden or draft flag\",\"options\":[\"report\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"import.duplicates\",\"span\":\"have the products updated from it\",\"options\":[\"update\"]},{\"id\":\"import.who\",\"span\":\"upload it in the admin\",\"options\":[\"admins\"]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
