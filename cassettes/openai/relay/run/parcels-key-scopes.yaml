---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=79fd65855274c904
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"datamigration\"], \"dropped\": [{\"id\": \"timing.zone\", \"reason\": \"Last-used is a plain timestamp\"}, {\"id\": \"permissions.enforced\", \"reason\": \"There is no UI; only the server can enforce\"}], \"precedent\": \"\", \"terms\": [\"api_key\", \"merchant\", \"depot\", \"scan\", \"scope\", \"revoked_at\", \"last_used_at\", \"authenticate\"], \"decisions\": [{\"id\": \"keys.legacy_scans\", \"title\": \"Scan posting by existing keys\", \"kind\": \"choice\", \"question\": \"When do existing keys not known to be depots'' lose the right to post scans?\", \"options\": [{\"id\": \"observe\", \"label\": \"After reviewing who posts scans\", \"consequence\": \"Nobody breaks at release; the hole stays open briefly\", \"prunes\": []}, {\"id\": \"now\", \"label\": \"At release\", \"consequence\": \"Closes the hole; unidentified depots and scanning merchants break\", \"prunes\": []}, {\"id\": \"grandfather\", \"label\": \"Only when the key is replaced\", \"consequence\": \"Nobody breaks, but old keys can post scans indefinitely\", \"prunes\": []}], \"recommend\": \"observe\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Old keys\", \"why\": \"Restricting scans may break live callers who never read announcements.\", \"terms\": [\"scan\", \"depot\", \"api_key\"], \"requires\": []}, {\"id\": \"keys.management_auth\", \"title\": \"Creating and revoking keys requires\", \"kind\": \"choice\", \"question\": \"With no dashboard, how does a merchant prove they may manage keys?\", \"options\": [{\"id\": \"email\", \"label\": \"A code sent to the merchant''s email\", \"consequence\": \"A leaked key cannot take over; needs current addresses\", \"prunes\": []}, {\"id\": \"management_key\", \"label\": \"A separate management key\", \"consequence\": \"Scriptable, but must be delivered to 600 merchants\", \"prunes\": []}, {\"id\": \"existing\", \"label\": \"Their existing API key\", \"consequence\": \"Works at once; a thief can lock the merchant out\", \"prunes\": []}], \"recommend\": \"email\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Key control\", \"why\": \"If a leaked key can create keys, revoking it does not end the breach.\", \"terms\": [\"merchant\", \"email\", \"api_key\", \"authenticate\"], \"requires\": []}, {\"id\": \"keys.depot_identity\", \"title\": \"Depots are identified by\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"depot\", \"scan\", \"merchant\", \"api_key\"], \"requires\": []}, {\"id\": \"keys.scan_grant\", \"title\": \"Scan permission is granted by\", \"kind\": \"choice\", \"question\": \"Who can issue a key that posts scans?\", \"options\": [{\"id\": \"staff\", \"label\": \"Your staff only\", \"consequence\": \"Tight control; depots need you for each new key\", \"prunes\": []}, {\"id\": \"depots\", \"label\": \"Accounts that you mark as depots\", \"consequence\": \"Depots rotate their own keys; merchants cannot gain it\", \"prunes\": []}], \"recommend\": \"depots\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"depot\", \"scope\", \"admin\"], \"requires\": []}, {\"id\": \"keys.last_key\", \"title\": \"Revoking the last key\", \"kind\": \"choice\", \"question\": \"May a merchant revoke their only working key?\", \"options\": [{\"id\": \"allow\", \"label\": \"Allowed with explicit confirmation\", \"consequence\": \"Stops a leak at once; integration is down until replaced\", \"prunes\": []}, {\"id\": \"block\", \"label\": \"Refused until another exists\", \"consequence\": \"Prevents lockout, but adds a step during a leak\", \"prunes\": []}], \"recommend\": \"block\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"revoke\", \"api_key\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=56c5b2373fa608b1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"apiauth.existing\", \"cite\": [{\"n\": 1, \"quote\": \"sha256.Sum256([]byte(r.Header.Get(\\\"X-API-Key\\\")))\"}, {\"n\": 11, \"quote\": \"CREATE TABLE merchants (\"}], \"value\": \"one key per merchant, sent as X-API-Key and stored as a SHA-256 hash in merchants.api_key_hash\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"keys.management_auth\", \"cite\": [{\"n\": 11, \"quote\": \"CREATE TABLE merchants (\"}], \"value\": \"merchants have only an id, name and key hash, so there is no email address to send a code to\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"keys.depot_identity\", \"cite\": [{\"n\": 33, \"quote\": \"r.Use(requireAPIKey(db))\"}, {\"n\": 13, \"quote\": \"func (s *Store) MerchantByKey\"}], \"value\": \"nothing of their own: scans are posted with a key that resolves to a merchant\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"keys.legacy_scans\", \"cite\": [{\"n\": 23, \"quote\": \"CREATE TABLE scans (\"}], \"value\": \"scans don''t record which key or depot posted them\", \"options\": [\"observe\"], \"settles\": false, \"differs\": []}, {\"id\": \"stack.database\", \"cite\": [{\"n\": 21, \"quote\": \"github.com/jackc/pgx/v5\"}], \"value\": \"PostgreSQL\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.migrations\", \"cite\": [{\"n\": 22, \"quote\": \"-- +goose Up\"}], \"value\": \"goose SQL migrations\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"apiauth.owner\", \"reason\": \"keys belong to merchants, not users\"}, {\"id\": \"apiauth.kinds\", \"reason\": \"API keys are the only credential shown\"}, {\"id\": \"permissions.live\", \"reason\": \"no logins; keys are checked on each request\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=6cd76eec1cd0b04f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d12caf7f24b7ad5e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"management_key\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=73636a5498f62738
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build self-service API key management with several keys per merchant, each with a label, last-used time and permissions, created and revoked using a separate management key issued to each merchant.\", \"constraints\": [\"it should be possible to create and revoke them without us\", \"at the moment any key can post scans and really only depots should\", \"There''s no merchant dashboard and I don''t want to build one for this.\"]}"},"finish_reason":"stop"}]}'
