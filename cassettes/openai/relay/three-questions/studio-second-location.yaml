---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=d1b47ed3fdd161fd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Should member accounts work across both studios?\",\"options\":[\"One account works at both\",\"Separate accounts for each studio\"]},{\"text\":\"What should your partner be able to see and manage?\",\"options\":[\"Only Lisbon''s classes, teachers and members\",\"Manage Lisbon and view the original studio\",\"Everything at both studios\"]},{\"text\":\"How should visitors reach the right studio?\",\"options\":[\"Pick once, and the site remembers\",\"A separate web address for each\",\"Detect their location, with a switcher\"]}]}\n"},"finish_reason":"stop"}]}'
