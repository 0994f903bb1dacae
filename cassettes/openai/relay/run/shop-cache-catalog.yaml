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
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=1ca0a1dbb5413daf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=37baf579c4053952
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"caching.shared_template\",\"title\":\"The cache goes around\",\"kind\":\"choice\",\"question\":\"The product list shares its template with each customer''s order list, so where should the cache sit?\",\"options\":[{\"id\":\"view\",\"label\":\"The product view only\",\"consequence\":\"Keyed by page; customers'' orders never enter the cache\",\"prunes\":[]},{\"id\":\"fragment\",\"label\":\"A product-only template fragment\",\"consequence\":\"Must exclude orders; the paginator''s count query still runs\",\"prunes\":[]}],\"recommend\":\"view\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Cache scope\",\"why\":\"Caching the shared template could show one customer''s orders to another.\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"caching.shared_template\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request):\"}],\"value\":\"product_list and the signed-in order_list render the same template\",\"options\":[\"view\"],\"settles\":false,\"differs\":[]},{\"id\":\"caching.store\",\"cite\":[{\"n\":1,\"quote\":\"django.core.cache.backends.redis.RedisCache\"}],\"value\":\"Django''s default cache, which is Redis in production\",\"options\":[\"existing\"],\"settles\":true,\"differs\":[]},{\"id\":\"stack.cache\",\"cite\":[{\"n\":2,\"quote\":\"django.core.cache.backends.redis.RedisCache\"}],\"value\":\"Django''s cache framework, with Redis in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.queries\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request):\"}],\"value\":\"products ordered by name, through a Paginator that counts them and fetches one page\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"caching.key\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request):\"}],\"value\":\"the list varies by the page query parameter\",\"options\":[\"full\"],\"settles\":false,\"differs\":[]},{\"id\":\"products.list_personal\",\"cite\":[{\"n\":12,\"quote\":\"def product_list(request):\"}],\"value\":\"the view passes only the page of products, with nothing per visitor\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"stack.profiler\",\"cite\":[{\"n\":10,\"quote\":\"django-debug-toolbar==4.4.6\"}],\"value\":\"Django Debug Toolbar is a dev dependency, with no use shown\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
