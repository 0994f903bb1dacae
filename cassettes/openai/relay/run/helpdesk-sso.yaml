---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ec158259195fde1f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"login\",\"session\",\"user\",\"oauth\",\"oidc\",\"saml\",\"organization\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=d42348cd0a6eabe1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1743d05928598a33
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"sso.organization\",\"title\":\"New SSO users join\",\"kind\":\"choice\",\"question\":\"Which organization does someone join on their first SSO sign-in?\",\"options\":[{\"id\":\"invited\",\"label\":\"The one an admin added them to\",\"consequence\":\"Nobody enters an organization without being added first\",\"prunes\":[]},{\"id\":\"mapped\",\"label\":\"The one mapped to their provider or verified domain\",\"consequence\":\"Automatic; a wrong mapping exposes another organization''s tickets\",\"prunes\":[]}],\"recommend\":\"invited\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Organization\",\"why\":\"The organization in the token decides whose data they can see.\",\"terms\":[\"organizationId\",\"Organization\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"sso.organization\",\"cite\":[{\"n\":9,\"quote\":\"export const login\"},{\"n\":11,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"tokens carry an organizationId, and queries must be scoped by it\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"sso.ways\",\"cite\":[{\"n\":9,\"quote\":\"export const login\"}],\"value\":\"email and password, checked with bcrypt, returning a 12-hour JWT\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"sso.provider\",\"cite\":[{\"n\":8,\"quote\":\"model Organization\"}],\"value\":\"users and tickets are grouped by organization\",\"options\":[\"customer\"],\"settles\":false,\"differs\":[]},{\"id\":\"sso.linking\",\"cite\":[{\"n\":5,\"quote\":\"model User\"}],\"value\":\"email is unique across all organizations\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"sso.leavers\",\"cite\":[{\"n\":9,\"quote\":\"export const login\"}],\"value\":\"login tokens last 12 hours\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=1f92ee917331d14a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"customer\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3bfbe4a219ae7cc9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"email\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=f684c934ea44b6aa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add SSO over OIDC, configured per organization and starting with Okta and Entra, linking existing users by verified email and never creating users automatically.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
