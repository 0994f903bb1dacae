---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=f0c0598598a52f88
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Where will you and the learners use it?\",\"options\":[\"In a browser on a computer\",\"In a browser, on phones and tablets too\",\"As an installed desktop program\"]},{\"text\":\"How many bells should it handle?\",\"options\":[\"Doubles and Minor, with a tenor covering Doubles\",\"Up to 8 bells\",\"Up to 12 bells\"]},{\"text\":\"Should practice include bobs and singles?\",\"options\":[\"Plain courses only for now\",\"Yes, called at random\",\"Yes, in touches I type in\"]}]}\n"},"finish_reason":"stop"}]}'
