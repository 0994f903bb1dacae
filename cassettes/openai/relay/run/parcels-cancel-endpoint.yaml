---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=51ac183e6f1779fd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Implement POST /v1/shipments/{id}/cancel so that a merchant can cancel its own shipments while their status is ''created''.\",\"constraints\":[\"A merchant can only cancel its own shipments\",\"Cancelling is allowed only while status is ''created''\",\"set status to ''cancelled'' in a single conditional UPDATE\",\"No request body, no schema change, no refunds or notifications, no new dependencies.\"]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=258f98c910743bad
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"apiauth.storage\", \"reason\": \"Existing middleware is reused; key storage is untouched\"}, {\"id\": \"apiauth.lifetime\", \"reason\": \"No keys are issued or changed\"}, {\"id\": \"apiauth.old\", \"reason\": \"Existing keys are untouched\"}, {\"id\": \"bug.cases\", \"reason\": \"A new endpoint, not a bug fix\"}], \"precedent\": \"\", \"terms\": [\"shipment\", \"X-API-Key\", \"merchant\", \"events.Bus\", \"Publish\", \"parcels\", \"status\", \"cancelled\"], \"decisions\": [{\"id\": \"shipments.statuses\", \"title\": \"Status values the schema allows\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"shipments\", \"status\", \"created\", \"cancelled\"], \"requires\": []}, {\"id\": \"events.payload\", \"title\": \"Payload format on events.Bus\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"Bus\", \"Publish\", \"parcels\"], \"requires\": []}], \"stated\": [{\"id\": \"api.repeat\", \"span\": \"If it''s already cancelled return 204 again and do nothing.\", \"options\": []}, {\"id\": \"api.writes\", \"span\": \"After a real change, publish the shipment id on parcels.cancelled through events.Bus; if that fails, log it and still return 204. No request body, no schema change, no refunds or notifications\", \"options\": []}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=174770d6d40e82ac
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"shipments.scan_after_cancel\", \"title\": \"A scan on a cancelled shipment\", \"kind\": \"choice\", \"question\": \"The scans endpoint also takes a status; should it refuse cancelled shipments?\", \"options\": [{\"id\": \"leave\", \"label\": \"Leave scans unchanged and report the risk\", \"consequence\": \"Stays in scope; a later scan may undo a cancellation\", \"prunes\": []}, {\"id\": \"guard\", \"label\": \"Refuse the scan\", \"consequence\": \"Cancellation is final, but scan callers get a new error\", \"prunes\": []}], \"recommend\": \"leave\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"Later scans\", \"why\": \"AddScan takes a caller-supplied status.\", \"terms\": [\"AddScan\", \"status\"], \"requires\": []}], \"verdicts\": [{\"id\": \"shipments.scan_after_cancel\", \"cite\": [{\"n\": 22, \"quote\": \"r.Get(\\\"/shipments\\\"\"}, {\"n\": 18, \"quote\": \"func (s *Store) Shipments(\"}], \"value\": \"The scans route reads a status from the caller, and AddScan takes one\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"shipments.statuses\", \"cite\": [{\"n\": 21, \"quote\": \"CREATE TABLE shipments (\"}], \"value\": \"any text, defaulting to ''created''; the table definition has no CHECK or enum\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"api.routes_today\", \"cite\": [{\"n\": 2, \"quote\": \"r.Route(\\\"/v1\\\"\"}, {\"n\": 22, \"quote\": \"r.Get(\\\"/shipments\\\"\"}], \"value\": \"inline chi handlers under /v1 behind requireAPIKey, including GET /shipments and POST /shipments/{id}/scans\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.authorization\", \"cite\": [{\"n\": 18, \"quote\": \"Shipments(ctx context.Context, merchant string)\"}, {\"n\": 19, \"quote\": \"func requireAPIKey\"}], \"value\": \"requireAPIKey, then merchantID(r) passed to a query filtered on merchant_id\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 20, \"quote\": \"Migrations must be safe to run\"}], \"value\": \"Plain SQL in the store package, no ORM; never log a recipient''s address or phone; make test must pass\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
