---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8d9cf7d40d55773d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"api\", \"listing\", \"tenancy\"], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"Ticket\", \"assignee\", \"Organization\", \"Membership\", \"role\", \"login\", \"audit\", \"actor\"], \"decisions\": [{\"id\": \"audit.write_failure\", \"title\": \"If an entry cannot be written\", \"kind\": \"choice\", \"question\": \"Should an action fail when its audit entry cannot be saved?\", \"options\": [{\"id\": \"block\", \"label\": \"The action fails too\", \"consequence\": \"No gaps, but audit faults block ticket changes and logins\", \"prunes\": []}, {\"id\": \"proceed\", \"label\": \"Proceed and alert\", \"consequence\": \"Work continues, but the log may have gaps\", \"prunes\": []}], \"recommend\": \"block\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"transaction\", \"atomic\", \"commit\", \"outbox\"], \"requires\": []}, {\"id\": \"audit.erasure\", \"title\": \"Personal data in permanent entries\", \"kind\": \"choice\", \"question\": \"When a user or organization is erased, should uneditable entries still identify them?\", \"options\": [{\"id\": \"ids\", \"label\": \"Keep ids; identities stored separately\", \"consequence\": \"Entries stay intact while names and emails can be erased\", \"prunes\": []}, {\"id\": \"snapshot\", \"label\": \"Keep names and emails in entries\", \"consequence\": \"Self-contained evidence, but erasure requests cannot be fully met\", \"prunes\": []}], \"recommend\": \"ids\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Erasure\", \"why\": \"Personal data written into tamper-proof entries cannot be removed later.\", \"terms\": [\"delete_user\", \"anonymize\", \"gdpr\", \"cascade\"], \"requires\": []}, {\"id\": \"audit.login_org\", \"title\": \"Login attempts appear in\", \"kind\": \"choice\", \"question\": \"Whose log shows login attempts that are not tied to one organization?\", \"options\": [{\"id\": \"members\", \"label\": \"Each of the account''s organizations\", \"consequence\": \"Admins see members'' attempts; unknown accounts are logged internally\", \"prunes\": []}, {\"id\": \"internal\", \"label\": \"An internal log only\", \"consequence\": \"Nothing crosses organizations, but admins miss some failed logins\", \"prunes\": []}], \"recommend\": \"members\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"login\", \"Membership\", \"organization_id\", \"authenticate\"], \"requires\": []}, {\"id\": \"audit.write_paths\", \"title\": \"Bulk, automated and staff changes to tickets and roles\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"bulk_update\", \"auto_assign\", \"impersonate\", \"assignee\", \"role\"], \"requires\": []}, {\"id\": \"audit.db_privileges\", \"title\": \"Database roles and privileges today\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"GRANT\", \"REVOKE\", \"TRIGGER\", \"DATABASE_URL\"], \"requires\": []}], \"stated\": [{\"id\": \"audit.events\", \"span\": \"* logins, including failed ones\\n* tickets being created, reassigned or deleted\\n* role changes\", \"options\": []}, {\"id\": \"audit.who\", \"span\": \"Org admins should be able to look through their own organization''s log\", \"options\": [\"admins\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=b03f50403f0dc6b7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"api.clients\", \"header\": \"API clients\", \"text\": \"If the audit log changes existing API responses, are there clients you can''t update at the same time?\", \"why\": \"A changed response breaks them as soon as it ships.\", \"options\": [{\"id\": \"both\", \"label\": \"Yes, keep the old shape, deprecated\", \"consequence\": \"Nothing breaks; two shapes for a while\"}, {\"id\": \"break\", \"label\": \"No, update ours with it\", \"consequence\": \"One clean change; any outside caller breaks\"}, {\"id\": \"version\", \"label\": \"Yes, add a new API version\", \"consequence\": \"They stay on this one; two versions to serve\"}]}, {\"id\": \"tenancy.isolation\", \"header\": \"Isolation\", \"text\": \"How should each organization''s audit entries be kept apart?\", \"why\": \"Changing it later means moving the whole log.\", \"options\": [{\"id\": \"column\", \"label\": \"Shared tables with an organization ID\", \"consequence\": \"Simplest; one missed filter exposes another organization''s log\"}, {\"id\": \"schema\", \"label\": \"A schema per organization\", \"consequence\": \"Stronger separation; migrations run once for each\"}, {\"id\": \"database\", \"label\": \"A database per organization\", \"consequence\": \"Strongest separation; the most to operate\"}]}, {\"id\": \"tenancy.membership\", \"header\": \"Membership\", \"text\": \"Can one person belong to several organizations?\", \"why\": \"It decides whose log shows their logins and role changes.\", \"options\": [{\"id\": \"many\", \"label\": \"Several, with a role in each\", \"consequence\": \"Needs a membership table and an organization switcher\"}, {\"id\": \"one\", \"label\": \"Exactly one organization\", \"consequence\": \"A second organization means a second account\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4384b49f8162d7ac
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"tenancy.isolation\", \"cite\": [{\"n\": 21, \"quote\": \"Every query must be scoped by `organizationId`\"}, {\"n\": 25, \"quote\": \"organizationId Int\"}], \"value\": \"Shared tables with an organizationId column\", \"options\": [\"column\"], \"settles\": true, \"differs\": []}, {\"id\": \"tenancy.membership\", \"cite\": [{\"n\": 26, \"quote\": \"organization Organization @relation(fields: [organizationId]\"}], \"value\": \"Each user belongs to exactly one organization\", \"options\": [\"one\"], \"settles\": true, \"differs\": []}, {\"id\": \"audit.login_org\", \"cite\": [{\"n\": 29, \"quote\": \"model User\"}, {\"n\": 30, \"quote\": \"organizationId Int\"}], \"value\": \"A known email maps to one organization; only attempts on unknown emails have none\", \"options\": [\"internal\"], \"settles\": false, \"differs\": []}, {\"id\": \"today.roles\", \"cite\": [{\"n\": 32, \"quote\": \"enum Role\"}, {\"n\": 29, \"quote\": \"model User\"}], \"value\": \"ADMIN and AGENT (the default), one per user\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.database\", \"cite\": [{\"n\": 27, \"quote\": \"provider = \\\"mysql\\\"\"}], \"value\": \"MySQL\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.authorization\", \"cite\": [{\"n\": 19, \"quote\": \"requireAdmin\"}, {\"n\": 22, \"quote\": \"requireUser\"}], \"value\": \"requireUser and requireAdmin middleware\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.models\", \"cite\": [{\"n\": 15, \"quote\": \"model Ticket\"}, {\"n\": 16, \"quote\": \"model Organization\"}], \"value\": \"Organization, User and Ticket\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.references\", \"cite\": [{\"n\": 17, \"quote\": \"assignee User? @relation\"}, {\"n\": 26, \"quote\": \"organization Organization @relation\"}], \"value\": \"Users and tickets belong to an Organization; a ticket has an optional User as assignee\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"api.clients\", \"reason\": \"A new endpoint changes nothing for existing clients\"}, {\"id\": \"api.writes\", \"reason\": \"The endpoint is read-only\"}, {\"id\": \"tenancy.data\", \"reason\": \"Data already belongs to organizations\"}, {\"id\": \"tenancy.create\", \"reason\": \"Provisioning is not part of this work\"}, {\"id\": \"tenancy.shared\", \"reason\": \"Tenancy is already built\"}, {\"id\": \"tenancy.resolve\", \"reason\": \"Admins read their own organization''s log\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=f1152adad8ed95e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=91e23f5ee663d224
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"ids\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=415cd0748f0852bc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build an audit log of logins (including failed ones), ticket creation, reassignment and deletion, and role changes, with an API endpoint for org admins to filter their own organization''s log by person and date.\", \"constraints\": [\"Nobody should be able to quietly edit or remove entries, including us.\", \"An API endpoint is enough for now, no screen needed\", \"there''s no need to reconstruct anything from before launch\"]}"},"finish_reason":"stop"}]}'
