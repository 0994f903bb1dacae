---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1ffa5a6da6aa84f1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"api\",\"middleware\",\"throttle\",\"limiter\",\"router\",\"api_key\"],\"decisions\":[{\"id\":\"ratelimit.own_callers\",\"title\":\"Own clients that call the API\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"api_client\",\"internal\",\"webhook\",\"poll\"],\"requires\":[]},{\"id\":\"ratelimit.outage\",\"title\":\"If the counter store is down\",\"kind\":\"choice\",\"question\":\"What happens to requests when the counters cannot be reached?\",\"options\":[{\"id\":\"allow\",\"label\":\"Let requests through\",\"consequence\":\"The API stays up, briefly without limits\",\"prunes\":[]},{\"id\":\"reject\",\"label\":\"Reject requests\",\"consequence\":\"Limits hold, but the API goes down too\",\"prunes\":[]}],\"recommend\":\"allow\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"redis\",\"cache\",\"limiter\"],\"requires\":[{\"id\":\"ratelimit.store\",\"options\":[\"shared\"]}]}],\"stated\":[{\"id\":\"ratelimit.scope\",\"span\":\"rate limit the api\",\"options\":[\"api\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=053f10fc9e653da6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=61518e66cbf022a4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"ratelimit.key\",\"cite\":[{\"n\":8,\"quote\":\"r.Use(requireAPIKey(db))\"},{\"n\":1,\"quote\":\"r.Header.Get(\\\"X-API-Key\\\")\"}],\"value\":\"every /v1 route requires an API key, which identifies a merchant\",\"options\":[\"user\"],\"settles\":false,\"differs\":[]},{\"id\":\"ratelimit.store\",\"cite\":[{\"n\":6,\"quote\":\"replicas: 4\"},{\"n\":2,\"quote\":\"github.com/redis/go-redis/v9 v9.7.0\"}],\"value\":\"4 replicas would each count separately in memory; a Redis client is listed, with no use shown\",\"options\":[\"shared\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=5f36691045afa3f0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"user\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=c8d7dc8a9afbf70c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Rate limit the API to 600 requests a minute per merchant.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
