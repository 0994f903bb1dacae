---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=d42348cd0a6eabe1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=1f92ee917331d14a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"customer\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3bfbe4a219ae7cc9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"email\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=ff943e7f20644b06
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add OIDC single sign-on, configured per organization, starting with Okta and Entra.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=7aa443072a7a6052
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"sso.match\", \"reason\": \"Repeats sso.linking\"}], \"precedent\": \"\", \"terms\": [\"login\", \"user\", \"session\", \"oidc\", \"oauth\", \"saml\", \"organization\", \"callback\"], \"decisions\": [{\"id\": \"sso.local_mfa\", \"title\": \"Two-factor after SSO\", \"kind\": \"choice\", \"question\": \"Should people with two-factor enabled here still be prompted after SSO?\", \"options\": [{\"id\": \"keep\", \"label\": \"Still asked for\", \"consequence\": \"No protection is lost, but some are prompted twice\", \"prunes\": []}, {\"id\": \"trust\", \"label\": \"Left to the provider\", \"consequence\": \"Smoother, but only as strong as the provider''s policy\", \"prunes\": []}], \"recommend\": \"keep\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"totp\", \"mfa\", \"two_factor\"], \"requires\": []}, {\"id\": \"sso.configured_by\", \"title\": \"Customer connections are set up by\", \"kind\": \"choice\", \"question\": \"Who configures each customer''s identity provider?\", \"options\": [{\"id\": \"staff\", \"label\": \"Your staff\", \"consequence\": \"Less to build, with manual setup per customer\", \"prunes\": []}, {\"id\": \"admins\", \"label\": \"The customer''s admins\", \"consequence\": \"Needs a settings page and domain verification\", \"prunes\": []}], \"recommend\": \"staff\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"organization\", \"domain\", \"admin\", \"settings\"], \"requires\": [{\"id\": \"sso.provider\", \"options\": [\"customer\"]}]}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=547f0e17aa7ef908
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"sso.ways\", \"cite\": [{\"n\": 15, \"quote\": \"export const login\"}], \"value\": \"email and password, checked with bcrypt, returning a 12-hour JWT\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"sso.provider\", \"cite\": [{\"n\": 14, \"quote\": \"model Organization {\"}], \"value\": \"users belong to separate organizations, each with its own tickets\", \"options\": [\"customer\"], \"settles\": false, \"differs\": []}, {\"id\": \"sso.linking\", \"cite\": [{\"n\": 2, \"quote\": \"model User {\"}], \"value\": \"emails are unique across all organizations, so an email match must also check the organization\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"sso.newcomers\", \"cite\": [{\"n\": 1, \"quote\": \"passwordHash String\"}], \"value\": \"a new user needs an organization and a password hash; the role defaults to AGENT\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"sso.leavers\", \"cite\": [{\"n\": 15, \"quote\": \"export const login\"}], \"value\": \"tokens issued at login last 12 hours\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"sso.local_mfa\", \"reason\": \"The login has no second factor to keep\"}]}"},"finish_reason":"stop"}]}'
