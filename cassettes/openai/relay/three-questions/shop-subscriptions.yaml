---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=d548f7e8f1efc412
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"When are members charged each month?\",\"options\":[\"Everyone on the same day\",\"On each member''s sign-up date\",\"At sign-up, then on a shared day\"]},{\"text\":\"What should happen when a renewal payment fails?\",\"options\":[\"Email and retry, then pause\",\"Email and retry, then cancel\",\"Skip that month and try the next\"]},{\"text\":\"Until when can members skip, switch size or cancel the next box?\",\"options\":[\"Until the charge\",\"Until a cutoff a few days before the charge\",\"Until it ships, with a refund if needed\"]}]}\n"},"finish_reason":"stop"}]}'
