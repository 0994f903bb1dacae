---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=a719da07e51b5cbe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should search cover?\",\"options\":[\"Product names only\",\"Product names, descriptions and SKUs\",\"Products and other site content\"]},{\"text\":\"How smart should matching be?\",\"options\":[\"Simple keyword matching\",\"Full-text, ranked by relevance\",\"Ranked and typo-tolerant\"]},{\"text\":\"How should results appear?\",\"options\":[\"In the product list after submitting\",\"On a separate page with filters\",\"Live as you type\"]}]}\n"},"finish_reason":"stop"}]}'
