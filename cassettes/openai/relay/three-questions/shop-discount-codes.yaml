---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=e2bbf97200acdf0c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What kind of discount should a code give?\",\"options\":[\"Percentage off\",\"Fixed amount off\",\"Either, chosen per code\"]},{\"text\":\"How often can a code be used?\",\"options\":[\"Unlimited until it expires\",\"Once per customer\",\"Up to a total cap\"]},{\"text\":\"What should a code apply to?\",\"options\":[\"The whole order\",\"Selected products or categories\"]}]}\n"},"finish_reason":"stop"}]}'
