---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=ecd2474abf681d0b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"api.clients\",\"header\":\"API clients\",\"text\":\"If audit logging changes an existing endpoint, what should happen to the clients that call it?\",\"why\":\"A changed request or response breaks clients you can''t update at the same time.\",\"options\":[{\"id\":\"both\",\"label\":\"Keep the old format, deprecated\",\"consequence\":\"Nothing breaks; you support two formats for a while\"},{\"id\":\"break\",\"label\":\"All ours: update them too\",\"consequence\":\"One clean change; any outside caller breaks\"},{\"id\":\"version\",\"label\":\"Add a new API version\",\"consequence\":\"Current clients stay as they are; two versions to serve\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1161def9c4e2c1df
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"api\"],\"dropped\":[{\"id\":\"login.method\",\"reason\":\"Logins are only recorded, not built\"},{\"id\":\"login.signup\",\"reason\":\"Account creation is unchanged\"},{\"id\":\"login.session\",\"reason\":\"Sessions are unchanged\"},{\"id\":\"login.protects\",\"reason\":\"What needs a login is unchanged\"},{\"id\":\"login.recovery\",\"reason\":\"Recovery is not part of this\"},{\"id\":\"login.failures\",\"reason\":\"Failures are recorded, not handled differently\"},{\"id\":\"login.data\",\"reason\":\"No data changes owner\"}],\"precedent\":\"\",\"terms\":[\"audit\",\"ticket\",\"organization\",\"role\",\"login\",\"assignee\",\"membership\",\"actor\"],\"decisions\":[{\"id\":\"audit.tamper\",\"title\":\"Tampering is guarded against by\",\"kind\":\"choice\",\"question\":\"How should entries be protected from your own staff with database access?\",\"options\":[{\"id\":\"anchored\",\"label\":\"Hash chain anchored outside the database\",\"consequence\":\"Edits and removals are detectable; needs an external checkpoint store\",\"prunes\":[]},{\"id\":\"worm\",\"label\":\"Copies in write-once storage\",\"consequence\":\"Originals survive tampering; cannot be erased until retention ends\",\"prunes\":[]},{\"id\":\"database\",\"label\":\"Append-only table with a hash chain\",\"consequence\":\"No new infrastructure; a superuser could rewrite the chain unnoticed\",\"prunes\":[]}],\"recommend\":\"anchored\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Tampering\",\"why\":\"It decides the infrastructure needed, and earlier entries cannot be proven intact afterwards.\",\"terms\":[\"trigger\",\"hash\",\"object_lock\",\"grant\"],\"requires\":[]},{\"id\":\"audit.erasure\",\"title\":\"Personal data in entries\",\"kind\":\"choice\",\"question\":\"What do permanent entries keep about people and tickets that are later deleted?\",\"options\":[{\"id\":\"ids\",\"label\":\"IDs, with identities stored separately\",\"consequence\":\"People can be erased without altering entries; no ticket text\",\"prunes\":[]},{\"id\":\"snapshot\",\"label\":\"Names, emails and ticket subjects\",\"consequence\":\"Self-contained evidence that cannot be erased on request\",\"prunes\":[]}],\"recommend\":\"ids\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Erasure\",\"why\":\"Personal data written to an immutable log cannot be removed later.\",\"terms\":[\"anonymize\",\"gdpr\",\"delete_user\",\"deleted_at\"],\"requires\":[]},{\"id\":\"audit.write_failure\",\"title\":\"If an entry cannot be written\",\"kind\":\"choice\",\"question\":\"Does the action go ahead when its audit entry cannot be saved?\",\"options\":[{\"id\":\"block\",\"label\":\"The action fails\",\"consequence\":\"No gaps, but audit faults block tickets and logins\",\"prunes\":[]},{\"id\":\"proceed\",\"label\":\"It proceeds and raises an alert\",\"consequence\":\"Work continues, but the log may have gaps\",\"prunes\":[]}],\"recommend\":\"block\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"transaction\",\"atomic\",\"outbox\"],\"requires\":[]},{\"id\":\"audit.unknown_logins\",\"title\":\"Failed logins for unknown accounts\",\"kind\":\"choice\",\"question\":\"Where do failed logins that match no account appear?\",\"options\":[{\"id\":\"internal\",\"label\":\"In an internal log only\",\"consequence\":\"Available for the auditor, hidden from org admins\",\"prunes\":[]},{\"id\":\"org\",\"label\":\"In the targeted organization''s log\",\"consequence\":\"Admins see probing, but matching may expose outsiders'' addresses\",\"prunes\":[]}],\"recommend\":\"internal\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"authenticate\",\"login_failed\",\"organization\",\"subdomain\"],\"requires\":[]},{\"id\":\"audit.actors\",\"title\":\"Staff and automated actions\",\"kind\":\"choice\",\"question\":\"How do actions by your own staff or automation appear to org admins?\",\"options\":[{\"id\":\"named\",\"label\":\"Under the real actor\",\"consequence\":\"Names the employee, key or rule, including during impersonation\",\"prunes\":[]},{\"id\":\"generic\",\"label\":\"As Support or System\",\"consequence\":\"The real actor is recorded but visible only internally\",\"prunes\":[]}],\"recommend\":\"named\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"impersonate\",\"staff\",\"automation\",\"api_key\"],\"requires\":[]},{\"id\":\"audit.write_paths\",\"title\":\"Tickets and roles are changed through\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"assign\",\"bulk\",\"inbound\",\"role\",\"delete\"],\"requires\":[]}],\"stated\":[{\"id\":\"audit.events\",\"span\":\"* logins, including failed ones\\n* tickets being created, reassigned or deleted\\n* role changes\",\"options\":[]},{\"id\":\"audit.who\",\"span\":\"Org admins should be able to look through their own organization''s log\",\"options\":[\"admins\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=7929d07b9dbb7612
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"audit.stale_role\",\"title\":\"Admin rights to read the log come from\",\"kind\":\"choice\",\"question\":\"Should a demoted admin lose access to the log at once, given that tokens carry the role for 12 hours?\",\"options\":[{\"id\":\"database\",\"label\":\"The current role in the database\",\"consequence\":\"Access ends when the log says the role changed\",\"prunes\":[]},{\"id\":\"token\",\"label\":\"The role in the token\",\"consequence\":\"A demoted admin can read it for up to 12 hours\",\"prunes\":[]}],\"recommend\":\"database\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Stale roles\",\"why\":\"Tokens outlive a role change.\",\"terms\":[\"role\",\"jwt\",\"requireAdmin\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"audit.stale_role\",\"cite\":[{\"n\":29,\"quote\":\"export const login\"}],\"value\":\"login signs the role into a token that lasts 12 hours\",\"options\":[\"database\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.roles\",\"cite\":[{\"n\":30,\"quote\":\"enum Role\"},{\"n\":27,\"quote\":\"model User\"}],\"value\":\"ADMIN and AGENT, with AGENT the default\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":18,\"quote\":\"model Ticket\"},{\"n\":27,\"quote\":\"model User\"}],\"value\":\"organizationId on Ticket and User\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"audit.unknown_logins\",\"cite\":[{\"n\":29,\"quote\":\"export const login\"}],\"value\":\"login takes only an email and password, so an unknown email has no organization\",\"options\":[\"internal\"],\"settles\":false,\"differs\":[]},{\"id\":\"audit.erasure\",\"cite\":[{\"n\":26,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have a soft-delete column; users have none\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"api.clients\",\"reason\":\"A new endpoint changes no existing response\"},{\"id\":\"api.writes\",\"reason\":\"The log endpoint is read-only\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ef7db32935678cef
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"database\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=76400dcd8acb18ba
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"ids\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=061eb2c306ebda9e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build an append-only, hash-chained audit log of logins, ticket creation, reassignment and deletion, and role changes, with an API endpoint where org admins filter their own organization''s entries by person and date.\",\"constraints\":[\"Nobody should be able to quietly edit or remove entries, including us.\",\"An API endpoint is enough for now, no screen needed\",\"there''s no need to reconstruct anything from before launch\"]}"},"finish_reason":"stop"}]}'
