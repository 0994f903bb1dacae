---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=5b5758c130c58ca4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should happen to the customer''s data, such as past orders?\",\"options\":[\"Delete everything\",\"Keep records, but anonymize them\",\"Keep it all and deactivate the account\"]},{\"text\":\"When should deletion take effect?\",\"options\":[\"Immediately\",\"After a 30-day grace period\"]},{\"text\":\"How should customers confirm the deletion?\",\"options\":[\"Re-enter their password\",\"Click an emailed link\",\"A confirmation dialog\"]}]}\n"},"finish_reason":"stop"}]}'
