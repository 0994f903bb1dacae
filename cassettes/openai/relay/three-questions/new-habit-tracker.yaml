---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=8ab8d90285075061
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What platform should it run on?\",\"options\":[\"Web app\",\"Mobile app\",\"Command line\"]},{\"text\":\"Who will use it, and where should the data live?\",\"options\":[\"Just me, on one device\",\"Just me, synced across devices\",\"Multiple users with accounts\"]},{\"text\":\"How should habits be tracked?\",\"options\":[\"Daily check-offs with streaks\",\"Flexible schedules, like three times a week\",\"Numeric goals, like minutes or glasses\"]}]}\n"},"finish_reason":"stop"}]}'
