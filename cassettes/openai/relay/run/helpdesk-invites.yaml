---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=18d3d0f26eb8fd1c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let admins invite a teammate by email, with a link where the teammate picks a password and gets in as an agent.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=31bf55f1664a1b0d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"agent\",\"admin\",\"user\",\"invitation\",\"password\",\"organization\",\"role\",\"token\"],\"decisions\":[{\"id\":\"invite.other_org\",\"title\":\"An email already used in another organization\",\"kind\":\"choice\",\"question\":\"What happens if the invitee is already an agent in another organization?\",\"options\":[{\"id\":\"refuse\",\"label\":\"Cannot accept with that address\",\"consequence\":\"Accounts stay in one organization; they use another email\",\"prunes\":[]},{\"id\":\"both\",\"label\":\"Joins both\",\"consequence\":\"Needs multiple memberships and a way to switch\",\"prunes\":[]}],\"recommend\":\"refuse\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"organization_id\",\"membership\",\"email\",\"unique\"],\"requires\":[]},{\"id\":\"invite.pending\",\"title\":\"Pending invitations\",\"kind\":\"choice\",\"question\":\"Can admins see and withdraw invitations that have not been accepted?\",\"options\":[{\"id\":\"managed\",\"label\":\"Listed and revocable\",\"consequence\":\"A mistyped address can be shut out at once\",\"prunes\":[]},{\"id\":\"send_only\",\"label\":\"Send only\",\"consequence\":\"Less to build; a misdirected link works until it expires\",\"prunes\":[]}],\"recommend\":\"managed\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"invitation\",\"pending\",\"revoke\"],\"requires\":[]},{\"id\":\"invite.passwords\",\"title\":\"Passwords are checked and hashed with\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"password\",\"bcrypt\",\"argon2\",\"hash\"],\"requires\":[]}],\"stated\":[{\"id\":\"sharing.inviter\",\"span\":\"Admins should be able to invite a teammate by email\",\"options\":[\"owners\"]},{\"id\":\"sharing.newcomer\",\"span\":\"the teammate clicks the link, picks a password and they''re in\",\"options\":[\"signup\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=89861d558615dd02
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"invite.other_org\",\"cite\":[{\"n\":3,\"quote\":\"model User {\"},{\"n\":19,\"quote\":\"organizationId Int\"}],\"value\":\"emails are globally unique and each user has exactly one organization\",\"options\":[\"refuse\"],\"settles\":false,\"differs\":[]},{\"id\":\"invite.passwords\",\"cite\":[{\"n\":5,\"quote\":\"import jwt from \\\"jsonwebtoken\\\"\"},{\"n\":21,\"quote\":\"passwordHash String\"}],\"value\":\"bcryptjs, with the hash in the required User.passwordHash\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"sharing.role\",\"cite\":[{\"n\":15,\"quote\":\"enum Role {\"},{\"n\":19,\"quote\":\"organizationId Int\"}],\"value\":\"roles are ADMIN and AGENT, and users default to AGENT\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":19,\"quote\":\"organizationId Int\"},{\"n\":20,\"quote\":\"organizationId Int\"}],\"value\":\"a required organizationId on User and Ticket\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
