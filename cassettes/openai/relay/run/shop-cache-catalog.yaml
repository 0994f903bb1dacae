---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a21c1cd08f60ef32
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"product_list\",\"catalog\",\"cache\",\"price\",\"stock\",\"category\"],\"decisions\":[{\"id\":\"products.list_writers\",\"title\":\"Where listed prices and stock are changed\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"price\",\"stock\",\"update\",\"import\"],\"requires\":[]},{\"id\":\"products.list_personal\",\"title\":\"Per-visitor content on the product list\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"cart\",\"csrf\",\"currency\",\"session\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4deb6ab99a8e6610
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"today.queries\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request)\"}],\"value\":\"products ordered by name, paged with Paginator using PRODUCTS_PER_PAGE and the page parameter\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"caching.key\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request)\"}],\"value\":\"the list varies by the page query parameter\",\"options\":[\"full\"],\"settles\":false,\"differs\":[]},{\"id\":\"caching.private\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request)\"}],\"value\":\"the product query is the same for everyone, but its template also renders each customer''s own orders\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"caching.store\",\"cite\":[{\"n\":3,\"quote\":\"Django==5.1.4\"},{\"n\":1,\"quote\":\"image: redis:7\"}],\"value\":\"Django has a built-in cache framework, and Redis is already a Compose service\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=1ca0a1dbb5413daf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
