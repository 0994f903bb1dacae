---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=dd488d249dfe2855
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which identity provider should people sign in with?\",\"options\":[\"One company provider over OIDC\",\"Each customer''s own, over SAML or OIDC\",\"Public accounts like Google or GitHub\"]},{\"text\":\"Should SSO replace the current login?\",\"options\":[\"No, offer both\",\"Yes, SSO only\",\"Let each organization decide\"]},{\"text\":\"What happens when someone without an account signs in through SSO?\",\"options\":[\"Create an account automatically\",\"Create one only for approved domains\",\"Refuse until they are invited\"]}]}\n"},"finish_reason":"stop"}]}'
