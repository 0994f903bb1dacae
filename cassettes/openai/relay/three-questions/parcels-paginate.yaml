---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=71210778499571e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should existing clients that expect the full list be handled?\",\"options\":[\"Keep them working; pagination is opt-in\",\"Paginate by default, even if it breaks them\",\"Leave v1 alone and paginate in v2\"]},{\"text\":\"Which pagination style should it use?\",\"options\":[\"Cursor and limit\",\"Offset and limit\"]},{\"text\":\"Where should the next-page information go?\",\"options\":[\"In headers, keeping the body''s shape\",\"In a JSON envelope around the results\"]}]}\n"},"finish_reason":"stop"}]}'
