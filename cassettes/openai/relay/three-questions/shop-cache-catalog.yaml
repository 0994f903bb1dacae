---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=7c8870aa3937956d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How quickly must price and stock changes show on the list?\",\"options\":[\"Immediately\",\"Within a few minutes\",\"Within an hour\"]},{\"text\":\"Does the page differ between visitors?\",\"options\":[\"Same for everyone\",\"Only small parts, such as the cart\",\"Prices or products differ\"]},{\"text\":\"Where should the cache live?\",\"options\":[\"The app''s existing cache or memory\",\"A shared store such as Redis\",\"A CDN or proxy\"]}]}\n"},"finish_reason":"stop"}]}'
