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
        body: operation=expand&instruction=00033525ff2c5ac9&input=be4e8dfd185701a7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"passwords\"], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"agent\", \"admin\", \"invite\", \"role\", \"password\", \"token\", \"organization\", \"mailer\"], \"decisions\": [{\"id\": \"invite.role\", \"title\": \"Invited teammates join as\", \"kind\": \"choice\", \"question\": \"Can an admin choose the role when inviting someone?\", \"options\": [{\"id\": \"agent\", \"label\": \"Always an agent\", \"consequence\": \"Invites never grant admin access; promotion stays separate\", \"prunes\": []}, {\"id\": \"chosen\", \"label\": \"The role the admin picks\", \"consequence\": \"New admins can be invited too; agent is the default\", \"prunes\": []}], \"recommend\": \"agent\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"role\", \"admin\", \"agent\"], \"requires\": []}, {\"id\": \"invite.pending\", \"title\": \"Pending invitations\", \"kind\": \"choice\", \"question\": \"What can admins do with an invitation that has not been accepted?\", \"options\": [{\"id\": \"manage\", \"label\": \"List, resend and revoke\", \"consequence\": \"A mistyped address can be withdrawn straight away\", \"prunes\": []}, {\"id\": \"reinvite\", \"label\": \"Only invite again\", \"consequence\": \"Less to build; a wrong invite works until it expires\", \"prunes\": []}], \"recommend\": \"manage\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"invitation\", \"pending\", \"revoke\"], \"requires\": []}, {\"id\": \"invite.seats\", \"title\": \"Seat limits or per-agent billing\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"seat\", \"plan\", \"subscription\", \"max_agents\"], \"requires\": []}, {\"id\": \"invite.email_unique\", \"title\": \"Whether one email can belong to several organizations\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"email\", \"unique\", \"organization\", \"membership\"], \"requires\": []}], \"stated\": [{\"id\": \"sharing.inviter\", \"span\": \"Admins should be able to invite a teammate by email\", \"options\": [\"owners\"]}, {\"id\": \"sharing.newcomer\", \"span\": \"the teammate clicks the link, picks a password and they''re in\", \"options\": [\"signup\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1268f92704910fa1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"invite.email_unique\", \"cite\": [{\"n\": 3, \"quote\": \"model User {\"}, {\"n\": 17, \"quote\": \"export const login\"}], \"value\": \"no: email is unique across all users, and each user has one organizationId\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"invite.role\", \"cite\": [{\"n\": 22, \"quote\": \"enum Role {\"}], \"value\": \"the existing roles are ADMIN and AGENT\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"today.ownership\", \"cite\": [{\"n\": 14, \"quote\": \"model Organization {\"}], \"value\": \"organizationId on users and tickets\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.auth\", \"cite\": [{\"n\": 17, \"quote\": \"export const login\"}], \"value\": \"12-hour JWTs carrying id, role and organizationId, issued at password login\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
