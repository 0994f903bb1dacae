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
        body: operation=expand&instruction=00033525ff2c5ac9&input=a1ab737c5401d01e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"User\",\"login\",\"session\",\"auth\",\"oidc\",\"saml\",\"oauth\",\"Organization\"],\"decisions\":[{\"id\":\"sso.tenants\",\"title\":\"Users belong to organizations through\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"organization\",\"tenant\",\"workspace\",\"membership\"],\"requires\":[]},{\"id\":\"sso.configured_by\",\"title\":\"Each customer''s connection is set up by\",\"kind\":\"choice\",\"question\":\"Who enters a customer''s identity provider details?\",\"options\":[{\"id\":\"operator\",\"label\":\"Your own staff\",\"consequence\":\"Less to build; every new connection goes through you\",\"prunes\":[]},{\"id\":\"self_serve\",\"label\":\"The customer''s admin\",\"consequence\":\"Needs a settings page and proof of domain ownership\",\"prunes\":[]}],\"recommend\":\"operator\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"organization\",\"admin\",\"settings\",\"domain\"],\"requires\":[{\"id\":\"sso.provider\",\"options\":[\"customer\"]}]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=0151b19a48b5789e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"sso.tenants\",\"cite\":[{\"n\":13,\"quote\":\"model User {\"},{\"n\":20,\"quote\":\"model Organization {\"}],\"value\":\"a required organizationId, so each user has exactly one organization\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"sso.ways\",\"cite\":[{\"n\":15,\"quote\":\"export const login: RequestHandler\"}],\"value\":\"email and password, checked with bcrypt, returning a 12-hour JWT as JSON\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"sso.provider\",\"cite\":[{\"n\":20,\"quote\":\"model Organization {\"}],\"value\":\"users and tickets belong to separate organizations\",\"options\":[\"customer\"],\"settles\":false,\"differs\":[]},{\"id\":\"sso.linking\",\"cite\":[{\"n\":13,\"quote\":\"model User {\"},{\"n\":15,\"quote\":\"export const login: RequestHandler\"}],\"value\":\"email is unique across all organizations, so matching by email alone could reach another organization''s user\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"sso.newcomers\",\"cite\":[{\"n\":1,\"quote\":\"passwordHash String\"}],\"value\":\"a new user needs an organization and a password hash, and defaults to AGENT\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"sso.roles\",\"cite\":[{\"n\":13,\"quote\":\"model User {\"},{\"n\":15,\"quote\":\"export const login: RequestHandler\"}],\"value\":\"the role is stored on User and copied into the token\",\"options\":[\"local\"],\"settles\":false,\"differs\":[]},{\"id\":\"sso.leavers\",\"cite\":[{\"n\":16,\"quote\":\"export const requireUser: RequestHandler\"},{\"n\":15,\"quote\":\"export const login: RequestHandler\"}],\"value\":\"tokens last 12 hours and are verified without looking up the user\",\"options\":[\"next\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":19,\"quote\":\"Every query must be scoped by `organizationId`\"}],\"value\":\"Scope every query by organizationId; validate request bodies with zod; do not change the shape of /api/v1 responses, which customers'' scripts depend on\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=ff943e7f20644b06
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add OIDC single sign-on, configured per organization, starting with Okta and Entra.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
