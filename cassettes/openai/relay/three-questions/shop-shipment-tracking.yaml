---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=6e14a3f8240a0fda
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Where should staff enter the tracking number?\",\"options\":[\"On the order''s admin page\",\"Inline in the admin order list\",\"Both\"]},{\"text\":\"When should the number appear on /orders/?\",\"options\":[\"As soon as it is entered\",\"Only once the order is shipped\"]},{\"text\":\"What should happen if the number is changed after shipping?\",\"options\":[\"Save it without another email\",\"Email the corrected number\",\"Make it read-only once shipped\"]}]}\n"},"finish_reason":"stop"}]}'
