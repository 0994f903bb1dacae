---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=053f10fc9e653da6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=5f36691045afa3f0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"user\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=c8d7dc8a9afbf70c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Rate limit the API to 600 requests a minute per merchant.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ed3c74cb9ede8d2d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"api\",\"middleware\",\"throttle\",\"rate_limit\",\"api_key\",\"429\",\"Retry-After\"],\"decisions\":[{\"id\":\"ratelimit.rollout\",\"title\":\"Limits take effect\",\"kind\":\"choice\",\"question\":\"Should limits be enforced at once for existing callers?\",\"options\":[{\"id\":\"enforce\",\"label\":\"At once, with a generous limit\",\"consequence\":\"Protects immediately; very heavy callers may be rejected\",\"prunes\":[]},{\"id\":\"observe\",\"label\":\"After a log-only period\",\"consequence\":\"Shows who would be blocked, but protects nothing yet\",\"prunes\":[]}],\"recommend\":\"enforce\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"throttle\",\"enforce\",\"dry_run\"],\"requires\":[]},{\"id\":\"ratelimit.store_down\",\"title\":\"If the counter store is down\",\"kind\":\"choice\",\"question\":\"What happens to requests when the counters cannot be reached?\",\"options\":[{\"id\":\"open\",\"label\":\"Let requests through\",\"consequence\":\"The API stays up, temporarily without limits\",\"prunes\":[]},{\"id\":\"closed\",\"label\":\"Reject requests\",\"consequence\":\"Limits hold, but a store outage takes the API down\",\"prunes\":[]}],\"recommend\":\"open\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"redis\",\"cache\",\"fail_open\"],\"requires\":[{\"id\":\"ratelimit.store\",\"options\":[\"shared\"]}]}],\"stated\":[{\"id\":\"ratelimit.scope\",\"span\":\"rate limit the api\",\"options\":[\"api\"]}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=fc370e354637e7b4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"ratelimit.bad_keys\",\"title\":\"Requests with an invalid API key\",\"kind\":\"choice\",\"question\":\"Should invalid keys be limited too, given that each costs a database lookup before any per-merchant limit applies?\",\"options\":[{\"id\":\"ip\",\"label\":\"Failed attempts are limited by IP before the lookup\",\"consequence\":\"Protects the database; needs the real client address\",\"prunes\":[]},{\"id\":\"unlimited\",\"label\":\"Stay unlimited\",\"consequence\":\"Simpler, but bad keys can still flood the database\",\"prunes\":[]}],\"recommend\":\"ip\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Invalid keys\",\"why\":\"A limiter placed after authentication never sees rejected requests.\",\"terms\":[\"requireAPIKey\",\"MerchantByKey\"],\"requires\":[]},{\"id\":\"ratelimit.scans\",\"title\":\"Scan submissions count against\",\"kind\":\"choice\",\"question\":\"Should posting scans share a limit with listing shipments?\",\"options\":[{\"id\":\"separate\",\"label\":\"Their own allowance\",\"consequence\":\"Heavy polling cannot cause scans to be rejected\",\"prunes\":[]},{\"id\":\"shared\",\"label\":\"The same allowance as reads\",\"consequence\":\"Simpler; rejected scans are lost unless callers retry\",\"prunes\":[]}],\"recommend\":\"separate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Scans\",\"why\":\"Scan writes and shipment reads share one route group and key.\",\"terms\":[\"scans\",\"shipments\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"ratelimit.key\",\"cite\":[{\"n\":10,\"quote\":\"r.Use(requireAPIKey(db))\"},{\"n\":1,\"quote\":\"r.Header.Get(\\\"X-API-Key\\\")\"}],\"value\":\"each merchant''s API key, which every /v1 route already requires\",\"options\":[\"user\"],\"settles\":true,\"differs\":[]},{\"id\":\"ratelimit.store\",\"cite\":[{\"n\":4,\"quote\":\"replicas: 4\"},{\"n\":2,\"quote\":\"github.com/redis/go-redis/v9\"}],\"value\":\"4 replicas would each count separately in memory; a Redis client is declared but not shown in use\",\"options\":[\"shared\"],\"settles\":false,\"differs\":[]},{\"id\":\"ratelimit.errors\",\"cite\":[{\"n\":11,\"quote\":\"func requireAPIKey\"},{\"n\":10,\"quote\":\"r.Use(requireAPIKey(db))\"}],\"value\":\"http.Error, as plain text\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"ratelimit.exempt\",\"cite\":[{\"n\":5,\"quote\":\"r.Handle(\\\"/metrics\\\", promhttp.Handler())\"}],\"value\":\"/metrics sits outside the authenticated /v1 group\",\"options\":[\"internal\"],\"settles\":false,\"differs\":[]},{\"id\":\"ratelimit.bad_keys\",\"cite\":[{\"n\":11,\"quote\":\"func requireAPIKey(db *store.Store)\"}],\"value\":\"every key is looked up in the database before it is rejected\",\"options\":[\"ip\"],\"settles\":false,\"differs\":[]},{\"id\":\"ratelimit.scans\",\"cite\":[{\"n\":10,\"quote\":\"r.Use(requireAPIKey(db))\"}],\"value\":\"scan writes and shipment reads share the /v1 group and its API key check\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
