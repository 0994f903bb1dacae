---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3e978687ac2e9faa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"shop\", \"catalog\", \"search\", \"category\", \"sku\", \"stock\"], \"decisions\": [{\"id\": \"search.interface\", \"title\": \"Results appear\", \"kind\": \"choice\", \"question\": \"How should shoppers see search results?\", \"options\": [{\"id\": \"page\", \"label\": \"In the product list, on submit\", \"consequence\": \"Reuses the listing, with a link that can be shared\", \"prunes\": []}, {\"id\": \"live\", \"label\": \"As they type\", \"consequence\": \"Quicker to use; needs an endpoint and browser code\", \"prunes\": []}], \"recommend\": \"page\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product_list\", \"template\", \"autocomplete\"], \"requires\": []}, {\"id\": \"search.sold_out\", \"title\": \"Sold-out products in results\", \"kind\": \"choice\", \"question\": \"Should search show products that are out of stock?\", \"options\": [{\"id\": \"same\", \"label\": \"As in the product list\", \"consequence\": \"Searching and browsing show the same products\", \"prunes\": []}, {\"id\": \"hide\", \"label\": \"Hidden\", \"consequence\": \"Shoppers only find what they can buy now\", \"prunes\": []}], \"recommend\": \"same\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"stock\", \"available\", \"product\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3e978687ac2e9faa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"category\", \"catalog\", \"description\", \"sku\", \"stock\"], \"decisions\": [{\"id\": \"search.scope\", \"title\": \"Search finds\", \"kind\": \"choice\", \"question\": \"What should the search find?\", \"options\": [{\"id\": \"products\", \"label\": \"Products, for shoppers\", \"consequence\": \"One box on the storefront\", \"prunes\": []}, {\"id\": \"everything\", \"label\": \"Products, orders and pages\", \"consequence\": \"Mixed results, each needing its own access rules\", \"prunes\": []}], \"recommend\": \"products\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product\", \"order\", \"search\"], \"requires\": []}, {\"id\": \"search.interface\", \"title\": \"Results appear\", \"kind\": \"choice\", \"question\": \"Should results appear on submit or while typing?\", \"options\": [{\"id\": \"page\", \"label\": \"In the product list, on submit\", \"consequence\": \"Simple, with shareable result links\", \"prunes\": []}, {\"id\": \"live\", \"label\": \"While typing\", \"consequence\": \"Feels faster; needs a script and an endpoint\", \"prunes\": []}], \"recommend\": \"page\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"product_list\", \"autocomplete\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
