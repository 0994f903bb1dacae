---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=0335bbbccdb92371
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"If \\\"Book now\\\" appears more than once in en.yml, should every occurrence change?\",\"options\":[\"Yes, all of them\",\"Only the main booking button\"]},{\"text\":\"Should the translation key keep its name?\",\"options\":[\"Yes, change only the text\",\"Rename it in English, keeping the old key for German\"]},{\"text\":\"Should tests that expect \\\"Book now\\\" be updated?\",\"options\":[\"Yes, update them\",\"No, touch only en.yml\"]}]}\n"},"finish_reason":"stop"}]}'
