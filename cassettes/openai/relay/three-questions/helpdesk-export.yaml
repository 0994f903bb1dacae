---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=1b2ae5ca740557f9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should the export contain?\",\"options\":[\"CSV with one row of fields per ticket\",\"JSON with tickets and full conversations\"]},{\"text\":\"How should customers receive the export?\",\"options\":[\"Built in the background, with an emailed link\",\"Streamed as a direct download\"]},{\"text\":\"Who can export tickets?\",\"options\":[\"Org admins only\",\"Any user, limited to tickets they can see\"]}]}\n"},"finish_reason":"stop"}]}'
