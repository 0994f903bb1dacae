---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=da33ca374c8d688f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"retention\",\"datamigration\",\"schedule\"],\"dropped\":[{\"id\":\"backups.where\",\"reason\":\"Slow backups are a symptom; no destination is requested\"},{\"id\":\"backups.loss\",\"reason\":\"Backup frequency is unchanged\"},{\"id\":\"backups.keep\",\"reason\":\"Concerns scan retention, not backup retention\"},{\"id\":\"backups.covers\",\"reason\":\"No backup system is being built\"},{\"id\":\"backups.restore\",\"reason\":\"No backup system is being built\"},{\"id\":\"backups.failure\",\"reason\":\"The archiving needs monitoring, not the backups\"},{\"id\":\"memory.disk\",\"reason\":\"Old scans are the known cause and must stay retrievable\"}],\"precedent\":\"\",\"terms\":[\"scans\",\"parcel\",\"delivered_at\",\"claim\",\"dispute\",\"partition\",\"archive\",\"depot\"],\"decisions\":[{\"id\":\"scans.destination\",\"title\":\"Old scans move to\",\"kind\":\"choice\",\"question\":\"Where should old scans live, given how quickly claims and billing need them?\",\"options\":[{\"id\":\"files\",\"label\":\"Object storage, with lookup by parcel\",\"consequence\":\"Cheap; shrinks disk and backups, but retrieval is slower\",\"prunes\":[]},{\"id\":\"database\",\"label\":\"A separate archive database\",\"consequence\":\"Immediate SQL access, but another growing database to run\",\"prunes\":[]}],\"recommend\":\"files\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Archive\",\"why\":\"It sets how disputes get evidence, and moving this much data twice is costly.\",\"terms\":[\"archive\",\"s3\",\"bucket\",\"claim\"],\"requires\":[]},{\"id\":\"scans.eligibility\",\"title\":\"Scans leave the hot table\",\"kind\":\"choice\",\"question\":\"When is a scan old enough to move?\",\"options\":[{\"id\":\"delivered\",\"label\":\"90 days after the parcel is closed\",\"consequence\":\"Undelivered and disputed parcels stay hot; needs selective moves\",\"prunes\":[]},{\"id\":\"age\",\"label\":\"120 days after the scan\",\"consequence\":\"Predictable size, but some open parcels need the archive\",\"prunes\":[]}],\"recommend\":\"delivered\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"delivered_at\",\"scanned_at\",\"status\",\"dispute\"],\"requires\":[]},{\"id\":\"scans.layout\",\"title\":\"The hot table is kept small by\",\"kind\":\"choice\",\"question\":\"Can the table be converted to partitions with a brief Sunday night pause?\",\"options\":[{\"id\":\"partition\",\"label\":\"Partitioning, switched on Sunday night\",\"consequence\":\"Frees disk with little vacuuming; keys may need changing\",\"prunes\":[]},{\"id\":\"batches\",\"label\":\"Continuous small batches of deletes\",\"consequence\":\"No cutover, but more vacuuming and a repack to reclaim disk\",\"prunes\":[]}],\"recommend\":\"partition\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Table layout\",\"why\":\"Restructuring 900 million live rows is risky with little free disk.\",\"terms\":[\"partition\",\"pg_partman\",\"scans\",\"primary key\"],\"requires\":[]},{\"id\":\"scans.old_tracking\",\"title\":\"Tracking an archived parcel shows\",\"kind\":\"choice\",\"question\":\"What should existing pages and APIs return once a parcel''s scans are archived?\",\"options\":[{\"id\":\"summary\",\"label\":\"Final status only\",\"consequence\":\"Staff fetch the full history when needed\",\"prunes\":[]},{\"id\":\"full\",\"label\":\"Full history from the archive\",\"consequence\":\"Callers see the same data, more slowly\",\"prunes\":[]}],\"recommend\":\"full\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tracking\",\"history\",\"scans\"],\"requires\":[]},{\"id\":\"scans.readers\",\"title\":\"Scans are read and referenced by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan_id\",\"scans\",\"billing\",\"claim\"],\"requires\":[]}],\"stated\":[{\"id\":\"memory.watch\",\"span\":\"a way to see that the process is still keeping up\",\"options\":[\"metric\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=3076c90f6d384aa6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.action\",\"header\":\"Old scans\",\"text\":\"What should happen to scans once they are too old for the hot table?\",\"why\":\"Deleted or stripped scans may be needed for a claim or billing dispute.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archived, and restorable\",\"consequence\":\"Available for disputes; any personal data is still held\"},{\"id\":\"delete\",\"label\":\"Deleted for good\",\"consequence\":\"Frees the space; an old dispute would need a backup\"},{\"id\":\"anonymize\",\"label\":\"Stripped of personal details\",\"consequence\":\"Scan totals survive, but details for claims do not\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4f93c23915a3a6d1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.migrations\",\"cite\":[{\"n\":18,\"quote\":\"+goose Up\"}],\"value\":\"goose SQL migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.schema\",\"cite\":[{\"n\":15,\"quote\":\"CREATE TABLE scans\"}],\"value\":\"SQL migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":17,\"quote\":\"Migrations must be safe to run while the previous version is still serving\"}],\"value\":\"migrations must be safe while the previous version serves; plain SQL in the store, no ORM; never log a recipient''s address or phone; make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"scans.layout\",\"cite\":[{\"n\":15,\"quote\":\"CREATE TABLE scans\"},{\"n\":17,\"quote\":\"while the previous version is still serving\"}],\"value\":\"scans is created unpartitioned with id as its primary key; date partitions need a key change that is safe for the running version\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"scans.eligibility\",\"cite\":[{\"n\":19,\"quote\":\"scanned_at timestamptz NOT NULL\"}],\"value\":\"each scan has a status and a required scan time\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"memory.watch\",\"cite\":[{\"n\":8,\"quote\":\"prometheus/promhttp\"}],\"value\":\"the API already uses Prometheus\",\"options\":[\"metric\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"retention.action\",\"span\":\"claims and billing disputes do occasionally need old ones\",\"options\":[\"archive\"]}],\"dropped\":[{\"id\":\"retention.period\",\"reason\":\"Repeats scans.eligibility; six hours is backup duration, not retention\"},{\"id\":\"retention.age\",\"reason\":\"Repeats scans.eligibility\"},{\"id\":\"retention.copies\",\"reason\":\"Scans are moved, not permanently deleted\"},{\"id\":\"datamigration.filled\",\"reason\":\"No column is being backfilled\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=41ee09f9acf14fb4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"files\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=23c5e21675f3902f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Keep the scans table a manageable size by automatically moving old scans to compressed files in object storage, restorable for claims and billing disputes, with a runbook and a way to see that the process is keeping up.\",\"constraints\":[\"I want the hot table to stay a manageable size from now on without anyone having to babysit it.\"]}"},"finish_reason":"stop"}]}'
