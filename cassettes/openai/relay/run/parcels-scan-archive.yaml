---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=79559b014d9087e0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"datamigration\", \"alerting\"], \"dropped\": [{\"id\": \"backups.where\", \"reason\": \"Backups are a symptom; the disk remark picks no destination\"}, {\"id\": \"backups.loss\", \"reason\": \"Backup policy is not changing\"}, {\"id\": \"backups.keep\", \"reason\": \"Backup policy is not changing\"}, {\"id\": \"backups.covers\", \"reason\": \"Backup policy is not changing\"}, {\"id\": \"backups.restore\", \"reason\": \"Not building backups\"}, {\"id\": \"backups.failure\", \"reason\": \"Not building backups\"}, {\"id\": \"backups.journal\", \"reason\": \"Nothing suggests SQLite\"}, {\"id\": \"stack.payments\", \"reason\": \"Billing disputes only read old scans\"}], \"precedent\": \"\", \"terms\": [\"scans\", \"parcel\", \"delivered_at\", \"scanned_at\", \"partition\", \"archive\", \"claim\", \"dispute\"], \"decisions\": [{\"id\": \"scans.archive_home\", \"title\": \"Old scans move to\", \"kind\": \"choice\", \"question\": \"Where should old scans live, given how quickly claims staff need them?\", \"options\": [{\"id\": \"object\", \"label\": \"Object storage, fetched by parcel\", \"consequence\": \"Shrinks disk and backups; lookups are slower, without SQL\", \"prunes\": []}, {\"id\": \"database\", \"label\": \"A separate archive database\", \"consequence\": \"Immediate SQL access; another database to run\", \"prunes\": []}, {\"id\": \"same\", \"label\": \"Archive tables in this database\", \"consequence\": \"Simplest lookups, but disk use keeps growing\", \"prunes\": []}], \"recommend\": \"object\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Archive\", \"why\": \"Moving hundreds of millions of rows a second time is slow and risky.\", \"terms\": [\"s3\", \"bucket\", \"archive\", \"claim\"], \"requires\": [{\"id\": \"retention.action\", \"options\": [\"archive\"]}]}, {\"id\": \"scans.hot_window\", \"title\": \"Scans stay hot for\", \"kind\": \"choice\", \"question\": \"How long after delivery should scans stay in the hot table?\", \"options\": [{\"id\": \"d90\", \"label\": \"90 days\", \"consequence\": \"Roughly 270 million rows, plus parcels in transit\", \"prunes\": []}, {\"id\": \"d30\", \"label\": \"30 days\", \"consequence\": \"Roughly 90 million rows; more disputes need the archive\", \"prunes\": []}, {\"id\": \"d180\", \"label\": \"180 days\", \"consequence\": \"Roughly 540 million rows; much less relief\", \"prunes\": []}], \"recommend\": \"d90\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"delivered_at\", \"claim_window\", \"retention\"], \"requires\": []}, {\"id\": \"scans.mechanism\", \"title\": \"The hot table is trimmed by\", \"kind\": \"choice\", \"question\": \"Should scans be partitioned or trimmed in place?\", \"options\": [{\"id\": \"partition\", \"label\": \"Time partitions\", \"consequence\": \"Frees disk at once; needs a cutover and handling of undelivered parcels\", \"prunes\": []}, {\"id\": \"batches\", \"label\": \"Throttled batch moves\", \"consequence\": \"No cutover; vacuum work continues and disk is not returned\", \"prunes\": []}], \"recommend\": \"partition\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Partitioning\", \"why\": \"It changes the keys of a huge live table with little spare disk.\", \"terms\": [\"partition\", \"pg_partman\", \"scans\", \"primary key\"], \"requires\": []}, {\"id\": \"scans.downtime\", \"title\": \"Scan writes may pause\", \"kind\": \"choice\", \"question\": \"May the cutover pause scan writes on Sunday night?\", \"options\": [{\"id\": \"sunday\", \"label\": \"Briefly on Sunday night\", \"consequence\": \"Simpler cutover that must finish before depots resume\", \"prunes\": []}, {\"id\": \"never\", \"label\": \"Never\", \"consequence\": \"Needs a more complex online migration\", \"prunes\": []}], \"recommend\": \"sunday\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"lock_timeout\", \"maintenance\", \"ingest\"], \"requires\": [{\"id\": \"scans.mechanism\", \"options\": [\"partition\"]}]}, {\"id\": \"scans.old_reads\", \"title\": \"Tracking for archived parcels shows\", \"kind\": \"choice\", \"question\": \"Should existing tracking calls still return archived scans?\", \"options\": [{\"id\": \"fallback\", \"label\": \"Full history from the archive\", \"consequence\": \"Callers keep working, more slowly for old parcels\", \"prunes\": []}, {\"id\": \"summary\", \"label\": \"Final status only\", \"consequence\": \"Staff use a separate lookup for the history\", \"prunes\": []}], \"recommend\": \"fallback\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"tracking\", \"scans\", \"history\"], \"requires\": []}], \"stated\": [{\"id\": \"retention.action\", \"span\": \"claims and billing disputes do occasionally need old ones\", \"options\": [\"archive\"]}, {\"id\": \"retention.run\", \"span\": \"from now on without anyone having to babysit it\", \"options\": [\"scheduled\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1f666304f5626fb0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"stack.migrations\", \"cite\": [{\"n\": 20, \"quote\": \"-- +goose Up\"}], \"value\": \"goose SQL migrations\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.schema\", \"cite\": [{\"n\": 22, \"quote\": \"CREATE TABLE scans (\"}], \"value\": \"plain SQL migrations\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"scans.mechanism\", \"cite\": [{\"n\": 22, \"quote\": \"CREATE TABLE scans (\"}], \"value\": \"scans is created unpartitioned with id as its primary key; partitioning by time would need scanned_at in that key\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"alerting.channel\", \"cite\": [{\"n\": 21, \"quote\": \"promhttp.Handler()\"}], \"value\": \"Prometheus metrics are already served at /metrics\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"datamigration.filled\", \"reason\": \"rows are moved, no value is backfilled\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=4c3c69d348e1c9d0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"alerting.channel\", \"header\": \"Alerts\", \"text\": \"Where should the alert go if scan archiving falls behind?\", \"why\": \"A missed alert lets the scans table fill the disk.\", \"options\": [{\"id\": \"chat\", \"label\": \"Chat channel, by webhook\", \"consequence\": \"The team sees it in working hours\"}, {\"id\": \"pager\", \"label\": \"On-call pager\", \"consequence\": \"Wakes someone and escalates; needs an on-call rota\"}, {\"id\": \"email\", \"label\": \"Email to operators\", \"consequence\": \"Wakes nobody, but is easy to miss\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=dc137fcdd9601632
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"object\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=23c5e21675f3902f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Keep the scans table a manageable size by automatically archiving old scans to compressed, restorable files in object storage, with a runbook and a way to see that the process is keeping up.\", \"constraints\": [\"I want the hot table to stay a manageable size from now on without anyone having to babysit it.\"]}"},"finish_reason":"stop"}]}'
