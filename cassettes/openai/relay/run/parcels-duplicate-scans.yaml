---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=212357d189499d98
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"concurrency\"], \"dropped\": [{\"id\": \"retry.policy\", \"reason\": \"Scanners already retry; the server needs idempotency\"}, {\"id\": \"retry.delay\", \"reason\": \"Backoff belongs to the scanners\"}, {\"id\": \"retry.exhausted\", \"reason\": \"No retry loop is being added\"}, {\"id\": \"stack.http_client\", \"reason\": \"Concerns incoming requests\"}, {\"id\": \"duplicates.match\", \"reason\": \"Fuzzy record matching does not fit; see scans.identity\"}], \"precedent\": \"\", \"terms\": [\"Scan\", \"scanned_at\", \"device_id\", \"barcode\", \"idempotency_key\", \"billing\", \"invoice\"], \"decisions\": [{\"id\": \"scans.identity\", \"title\": \"A retry is recognised by\", \"kind\": \"choice\", \"question\": \"How should a retried post be told apart from a real second scan?\", \"options\": [{\"id\": \"fields\", \"label\": \"Same device, item, type and scan time\", \"consequence\": \"No scanner change, provided retries keep the original timestamp\", \"prunes\": []}, {\"id\": \"key\", \"label\": \"An id sent by the scanner\", \"consequence\": \"Exact, but scanners may need updating before duplicates stop\", \"prunes\": []}, {\"id\": \"window\", \"label\": \"Same scan within a short window\", \"consequence\": \"Works with any scanner; real rescans may go unbilled\", \"prunes\": []}], \"recommend\": \"fields\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Same scan\", \"why\": \"The wrong rule either discards real scans or keeps overbilling.\", \"terms\": [\"scanned_at\", \"device_id\", \"idempotency_key\", \"unique\"], \"requires\": []}, {\"id\": \"scans.payload\", \"title\": \"Ids and timestamps that scanners send\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"scanned_at\", \"device_id\", \"scan_id\", \"batch\"], \"requires\": []}, {\"id\": \"scans.effects\", \"title\": \"How scans feed billing and other side effects\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"Scan\", \"billing\", \"usage\", \"invoice\", \"webhook\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=917ebe574c057964
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"scans.retry_event\", \"title\": \"The scan event on a retry\", \"kind\": \"choice\", \"question\": \"A failed publish is only logged, so should a retry publish the scan event again?\", \"options\": [{\"id\": \"once\", \"label\": \"Publish only for new scans\", \"consequence\": \"No duplicate events, but a failed publish stays lost\", \"prunes\": []}, {\"id\": \"outbox\", \"label\": \"Store it with the scan and publish with a dedupe id\", \"consequence\": \"Survives failed publishes; needs an outbox and sender\", \"prunes\": []}], \"recommend\": \"once\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"Scan events\", \"why\": \"Deduplicating rows alone would not stop duplicate events.\", \"terms\": [\"Scanned\", \"Publish\"], \"requires\": []}], \"verdicts\": [{\"id\": \"scans.retry_event\", \"cite\": [{\"n\": 9, \"quote\": \"func (b *Bus) Scanned(\"}], \"value\": \"events are published without a message id, and failures are only logged\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"scans.identity\", \"cite\": [{\"n\": 8, \"quote\": \"merchant, id, segment, status string\"}, {\"n\": 14, \"quote\": \"scanned_at timestamptz NOT NULL DEFAULT now()\"}], \"value\": \"no device, client id or device time is stored; scanned_at is set on insert, so it differs on every retry\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"scans.effects\", \"cite\": [{\"n\": 8, \"quote\": \"func (s *Store) AddScan(\"}, {\"n\": 9, \"quote\": \"func (b *Bus) Scanned(\"}], \"value\": \"AddScan also overwrites the shipment''s status, so a late retry can move it backwards; Scanned publishes an event; billing isn''t shown\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"concurrency.guard\", \"cite\": [{\"n\": 13, \"quote\": \"replicas: 4\"}], \"value\": \"4 replicas, so an in-memory guard would miss retries\", \"options\": [\"database\"], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"concurrency.second\", \"reason\": \"Repeats concurrency.repeat\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a0c265e733f690c8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"window\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=10a8114fea084d96
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Make posting scans safe to retry, so that billing counts a repeated scan only once.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
