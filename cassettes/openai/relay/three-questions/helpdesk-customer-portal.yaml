---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=25e986b10b4ad576
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should requesters sign in to the portal?\",\"options\":[\"An emailed sign-in link, per organization\",\"An account with a password\",\"A private link for each ticket\"]},{\"text\":\"Where should each organization''s portal live?\",\"options\":[\"A path on the existing site\",\"Its own subdomain\",\"The organization''s custom domain\"]},{\"text\":\"What happens when a requester replies to a closed ticket?\",\"options\":[\"The ticket reopens\",\"A new linked ticket is created\",\"Closed tickets can''t be replied to\"]}]}\n"},"finish_reason":"stop"}]}'
