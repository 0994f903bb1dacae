---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=44ddb195f1f72f58
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which tickets count as old enough to clean out?\",\"options\":[\"Closed more than 1 year ago\",\"Closed more than 3 years ago\",\"Any status, inactive for a period legal specifies\"]},{\"text\":\"What should happen to those tickets and their conversations?\",\"options\":[\"Delete permanently right away\",\"Hide for 30 days, then delete permanently\",\"Erase content and personal data, keep reporting stats\"]},{\"text\":\"Does the same retention rule apply to everyone?\",\"options\":[\"One rule, no exceptions\",\"One rule, with legal hold exemptions\",\"Configurable per customer\"]}]}\n"},"finish_reason":"stop"}]}'
