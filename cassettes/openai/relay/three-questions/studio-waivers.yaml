---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=7c7d271098ce8734
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should members sign the waiver?\",\"options\":[\"Type their name and agree on the site\",\"Upload a signed PDF or photo\",\"Through an e-signature service\"]},{\"text\":\"How long is a signed waiver valid?\",\"options\":[\"Indefinitely\",\"Until the wording changes\",\"One year\"]},{\"text\":\"What happens to existing paddle bookings by members with no waiver?\",\"options\":[\"Keep them and ask for a waiver before class\",\"Cancel them if unsigned by a deadline\",\"Only require it for new bookings\"]}]}\n"},"finish_reason":"stop"}]}'
