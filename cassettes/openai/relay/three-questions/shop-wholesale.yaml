---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=ecf206e02f9ebe91
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How are trade prices set?\",\"options\":[\"One percentage off retail\",\"A trade price per product\",\"Negotiated prices per cafe\"]},{\"text\":\"How do cafes pay?\",\"options\":[\"By card at checkout\",\"On invoice, such as net 30\",\"Either, set per cafe\"]},{\"text\":\"What is the minimum order based on?\",\"options\":[\"Order value\",\"Total quantity or weight\",\"Quantity per product\"]}]}\n"},"finish_reason":"stop"}]}'
