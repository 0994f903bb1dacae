---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=a29e5c750f51456c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Where should attachments be stored?\",\"options\":[\"Private object storage such as S3\",\"The server''s disk\",\"The database\"]},{\"text\":\"Who can attach files to a ticket?\",\"options\":[\"Agents only\",\"Agents and requesters\",\"Both, including by inbound email\"]},{\"text\":\"Which file types and sizes should be allowed?\",\"options\":[\"Images and PDFs up to 10 MB\",\"Common documents and archives up to 25 MB\",\"Any type up to 100 MB\"]}]}\n"},"finish_reason":"stop"}]}'
