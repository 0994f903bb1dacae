---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=313fad97d86c26db
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What counts as a duplicate?\",\"options\":[\"Identical files only\",\"Resized or re-saved copies too\"]},{\"text\":\"What should happen to the duplicates?\",\"options\":[\"List them only\",\"Move them to a review folder\",\"Delete them permanently\"]},{\"text\":\"Which copy should be kept?\",\"options\":[\"The oldest\",\"The one in a preferred folder\",\"The highest quality\"]}]}\n"},"finish_reason":"stop"}]}'
