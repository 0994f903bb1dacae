---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=52f284db79346b8f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"caching.staleness\",\"header\":\"Freshness\",\"text\":\"When a product changes, how soon must the product list show it?\",\"why\":\"A wrong guess leaves outdated or removed products on the page, or adds needless cache-clearing code.\",\"options\":[{\"id\":\"writes\",\"label\":\"Right away\",\"consequence\":\"Every product change must clear the cache; short expiry as backup\"},{\"id\":\"expiry\",\"label\":\"Within a few minutes\",\"consequence\":\"Simplest; old details and deleted products linger until the cache expires\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a8b9a0c5cb8304fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"writes\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=7ca2b0e3dae18f57
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Cache the product list page and clear the cache whenever a product is saved.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=acaf87a13c398ae6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"product_list\",\"catalog\",\"category\",\"price\",\"stock\",\"cache\"],\"decisions\":[{\"id\":\"products.live_values\",\"title\":\"Prices and stock on the list\",\"kind\":\"choice\",\"question\":\"May the prices and stock shown on the list come from the cache?\",\"options\":[{\"id\":\"cached\",\"label\":\"Cached with the rest\",\"consequence\":\"Fastest; may lag briefly, while checkout reads live values\",\"prunes\":[]},{\"id\":\"live\",\"label\":\"Always read live\",\"consequence\":\"Always accurate, at the cost of a query per view\",\"prunes\":[]}],\"recommend\":\"cached\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"price\",\"stock\",\"inventory\"],\"requires\":[]},{\"id\":\"products.write_paths\",\"title\":\"Products are changed by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"product\",\"import\",\"bulk_update\",\"stock\",\"admin\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=9ca7881fa9c3dba2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"caching.store\",\"cite\":[{\"n\":1,\"quote\":\"django.core.cache.backends.redis.RedisCache\"}],\"value\":\"Django''s default cache, which is Redis in production\",\"options\":[\"existing\"],\"settles\":true,\"differs\":[]},{\"id\":\"stack.cache\",\"cite\":[{\"n\":2,\"quote\":\"django.core.cache.backends.redis.RedisCache\"}],\"value\":\"Redis in production, through Django''s cache framework\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"slow.paging\",\"cite\":[{\"n\":6,\"quote\":\"settings.PRODUCTS_PER_PAGE\"}],\"value\":\"already paged, by PRODUCTS_PER_PAGE\",\"options\":[\"paged\"],\"settles\":true,\"differs\":[]},{\"id\":\"caching.varies\",\"cite\":[{\"n\":6,\"quote\":\"request.GET.get(\\\"page\\\")\"}],\"value\":\"the page query parameter, in the view itself\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"caching.pages\",\"cite\":[{\"n\":13,\"quote\":\"def product_list(request)\"}],\"value\":\"the product list shares its template with each customer''s private order list, so a cached fragment must cover only products\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"today.queries\",\"cite\":[{\"n\":6,\"quote\":\"Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"a count and one page of products, sorted by name\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.settings\",\"cite\":[{\"n\":6,\"quote\":\"settings.PRODUCTS_PER_PAGE\"},{\"n\":1,\"quote\":\"CACHES\"}],\"value\":\"PRODUCTS_PER_PAGE, CACHES\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
