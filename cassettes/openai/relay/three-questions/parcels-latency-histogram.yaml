---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=ee89ce82bbf0bc27
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Should requests rejected by other /v1 middleware, such as auth, be recorded?\",\"options\":[\"Yes, run the metrics middleware first\",\"No, only requests that get through\"]},{\"text\":\"Which route label should unmatched /v1 requests get?\",\"options\":[\"The pattern chi reports, such as /v1/*\",\"A fixed value, unmatched\",\"Don''t record them\"]},{\"text\":\"How should a panicking handler be recorded?\",\"options\":[\"As code 500, letting the panic propagate\",\"Don''t record it\"]}]}\n"},"finish_reason":"stop"}]}'
