---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=20f309c0de447c4d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should the sheet''s prices and stock be applied?\",\"options\":[\"Overwrite both as they are\",\"Add a markup to prices and overwrite stock\",\"Overwrite prices and add to current stock\"]},{\"text\":\"What should happen to SKUs that aren''t in the shop yet?\",\"options\":[\"Skip and report them\",\"Create them as new products\"]},{\"text\":\"Should changes be reviewed before they go live?\",\"options\":[\"Preview changes and errors, then confirm\",\"Apply valid rows at once and report the rest\",\"Apply at once only if every row is valid\"]}]}\n"},"finish_reason":"stop"}]}'
