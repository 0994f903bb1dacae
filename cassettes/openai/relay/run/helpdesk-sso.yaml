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
        body: operation=expand&instruction=00033525ff2c5ac9&input=813b23d54fb020f7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"User\",\"login\",\"session\",\"auth\",\"oauth\",\"oidc\",\"saml\",\"Organization\"],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=3dfb183d688874ce
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"sso.ways\",\"cite\":[{\"n\":15,\"quote\":\"export const login\"}],\"value\":\"email and password, checked with bcrypt, returning a 12-hour JWT as JSON\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"sso.provider\",\"cite\":[{\"n\":14,\"quote\":\"model Organization\"},{\"n\":18,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"the app is multi-tenant, with each user in one organization\",\"options\":[\"customer\"],\"settles\":false,\"differs\":[]},{\"id\":\"sso.linking\",\"cite\":[{\"n\":13,\"quote\":\"model User\"},{\"n\":15,\"quote\":\"export const login\"}],\"value\":\"email is unique across all organizations and login looks up by email alone, so a match must be confined to the provider''s organization\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"sso.newcomers\",\"cite\":[{\"n\":13,\"quote\":\"model User\"}],\"value\":\"a new user needs an organization and a password hash; the role defaults to AGENT\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"sso.roles\",\"cite\":[{\"n\":13,\"quote\":\"model User\"},{\"n\":15,\"quote\":\"export const login\"}],\"value\":\"the role is stored on the user and copied into the JWT at login\",\"options\":[\"local\"],\"settles\":false,\"differs\":[]},{\"id\":\"sso.leavers\",\"cite\":[{\"n\":15,\"quote\":\"export const login\"}],\"value\":\"issued tokens last 12 hours\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=a874d256e6cc7ad4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add single sign-on through OIDC, configured per organization, starting with Okta and Entra.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'
