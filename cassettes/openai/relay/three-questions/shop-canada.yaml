---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=9cbe360fddfbef57
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should CAD prices be set?\",\"options\":[\"Staff set a price for each product\",\"Converted at a fixed rate you control\",\"Converted at the daily exchange rate\"]},{\"text\":\"How should Canadian taxes be calculated?\",\"options\":[\"By a tax service at checkout\",\"From a table of provincial rates we maintain\",\"Collected by the carrier on import\"]},{\"text\":\"Should product names and descriptions be in French too?\",\"options\":[\"Yes, entered by staff\",\"Yes, machine-translated and then reviewed\",\"No, only the interface and emails\"]}]}\n"},"finish_reason":"stop"}]}'
