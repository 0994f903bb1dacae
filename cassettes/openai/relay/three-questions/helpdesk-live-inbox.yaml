---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=fe70ac3a31e94310
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which changes should appear live?\",\"options\":[\"New items only\",\"New items and changes to existing ones\",\"Those plus the open conversation\"]},{\"text\":\"How quickly must updates arrive?\",\"options\":[\"Instantly, pushed by the server\",\"Within several seconds, by polling\"]},{\"text\":\"How should new items appear while someone is using the inbox?\",\"options\":[\"Insert them automatically\",\"Show a banner to click\"]}]}\n"},"finish_reason":"stop"}]}'
