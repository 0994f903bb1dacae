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
        body: operation=expand&instruction=00033525ff2c5ac9&input=cb42e7237f2f4b44
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"product\", \"product_list\", \"catalog\", \"cache\", \"price\", \"stock\", \"category\"], \"decisions\": [{\"id\": \"caching.product_writes\", \"title\": \"Where prices and stock change\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"price\", \"stock\", \"inventory\", \"import\", \"sale\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1c0b61e6dce1402e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"caching.store\", \"cite\": [{\"n\": 1, \"quote\": \"django.core.cache.backends.redis.RedisCache\"}], \"value\": \"Django''s default cache, already Redis in production\", \"options\": [\"existing\"], \"settles\": true, \"differs\": []}, {\"id\": \"stack.cache\", \"cite\": [{\"n\": 2, \"quote\": \"django.core.cache.backends.redis.RedisCache\"}], \"value\": \"Redis in production, through Django''s cache framework\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"slow.paging\", \"cite\": [{\"n\": 6, \"quote\": \"settings.PRODUCTS_PER_PAGE\"}], \"value\": \"the product list is already paginated by PRODUCTS_PER_PAGE\", \"options\": [\"paged\"], \"settles\": true, \"differs\": []}, {\"id\": \"caching.varies\", \"cite\": [{\"n\": 6, \"quote\": \"request.GET.get(\\\"page\\\")\"}], \"value\": \"at least the page query parameter\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"caching.pages\", \"cite\": [{\"n\": 14, \"quote\": \"def product_list(request):\"}], \"value\": \"the product list shares its template with the signed-in order list, so a cached fragment must exclude orders\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"today.queries\", \"cite\": [{\"n\": 6, \"quote\": \"Product.objects.order_by(\\\"name\\\")\"}], \"value\": \"a paginated Product query ordered by name, with no prefetching\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
