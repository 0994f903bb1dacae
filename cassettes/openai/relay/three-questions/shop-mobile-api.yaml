---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=7626f9d95fd323af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should customers pay in the app?\",\"options\":[\"Native payment sheet with Apple Pay\",\"Hosted web checkout\"]},{\"text\":\"How should customers log in?\",\"options\":[\"Existing website accounts, with refreshable tokens\",\"Existing accounts plus in-app sign-up\",\"Those plus Sign in with Apple\"]},{\"text\":\"Where should the basket be saved?\",\"options\":[\"On the server, for the app only\",\"On the server, shared with the website\",\"On the device\"]}]}\n"},"finish_reason":"stop"}]}'
