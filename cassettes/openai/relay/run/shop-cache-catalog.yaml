---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=c60f3a1bd50ef29e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"product_list\",\"catalog\",\"category\",\"price\",\"stock\",\"cache\"],\"decisions\":[{\"id\":\"products.write_paths\",\"title\":\"Listed prices and stock are changed by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stock\",\"price\",\"checkout\",\"import\",\"bulk_update\"],\"requires\":[]}],\"stated\":[{\"id\":\"caching.pages\",\"span\":\"cache the product list page\",\"options\":[]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e67e9b123201f6f3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"caching.shared_template\",\"title\":\"Keeping order lists out of the cache\",\"kind\":\"choice\",\"question\":\"The product list and customers'' orders share a template, so how should the cache be confined to products?\",\"options\":[{\"id\":\"products_only\",\"label\":\"Cache only the product part\",\"consequence\":\"The template stays shared; orders never enter the cache\",\"prunes\":[]},{\"id\":\"split\",\"label\":\"Give products their own template\",\"consequence\":\"A slightly larger change that separates the pages for good\",\"prunes\":[]}],\"recommend\":\"products_only\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Template\",\"why\":\"A fragment cache around the shared template could show one customer''s orders to others.\",\"terms\":[\"product_list\",\"order_list\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"caching.shared_template\",\"cite\":[{\"n\":13,\"quote\":\"def product_list(request):\"}],\"value\":\"product_list and the per-customer order_list render the same template\",\"options\":[\"products_only\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.cache\",\"cite\":[{\"n\":2,\"quote\":\"django.core.cache.backends.redis.RedisCache\"}],\"value\":\"Redis in production, through Django''s cache framework\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"caching.store\",\"cite\":[{\"n\":1,\"quote\":\"django.core.cache.backends.redis.RedisCache\"}],\"value\":\"the project''s default cache, Redis in production\",\"options\":[\"existing\"],\"settles\":true,\"differs\":[]},{\"id\":\"caching.varies\",\"cite\":[{\"n\":6,\"quote\":\"request.GET.get(\\\"page\\\")\"}],\"value\":\"the page query parameter in the view; the template is not shown\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"slow.paging\",\"cite\":[{\"n\":6,\"quote\":\"settings.PRODUCTS_PER_PAGE\"}],\"value\":\"already paged by PRODUCTS_PER_PAGE\",\"options\":[\"paged\"],\"settles\":true,\"differs\":[]},{\"id\":\"today.queries\",\"cite\":[{\"n\":6,\"quote\":\"Paginator(Product.objects.order_by(\\\"name\\\")\"}],\"value\":\"a count and one page of products ordered by name, a field with no db_index\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=52f284db79346b8f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"caching.staleness\",\"header\":\"Freshness\",\"text\":\"When a product changes, how soon must the product list show it?\",\"why\":\"A wrong guess leaves outdated or removed products on the page, or adds needless cache-clearing code.\",\"options\":[{\"id\":\"writes\",\"label\":\"Right away\",\"consequence\":\"Every product change must clear the cache; short expiry as backup\"},{\"id\":\"expiry\",\"label\":\"Within a few minutes\",\"consequence\":\"Simplest; old details and deleted products linger until the cache expires\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a8b9a0c5cb8304fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"writes\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=7ca2b0e3dae18f57
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Cache the product list page and clear the cache whenever a product is saved.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'
