---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=028bf8267526e139
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What happens to the duplicate ticket after a merge?\",\"options\":[\"Its messages move over and it closes with a link\",\"It keeps its messages and closes with a link\",\"Its messages move over and it is deleted\"]},{\"text\":\"Can tickets from different requesters be merged?\",\"options\":[\"No, same requester only\",\"Yes, and both get replies\",\"Yes, keeping only the main ticket''s requester\"]},{\"text\":\"Does a merge need to be reversible?\",\"options\":[\"No, merges are permanent\",\"Yes, include an unmerge endpoint\"]}]}\n"},"finish_reason":"stop"}]}'
