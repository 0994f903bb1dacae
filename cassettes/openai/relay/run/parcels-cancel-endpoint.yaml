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
        body: operation=expand&instruction=00033525ff2c5ac9&input=48476f5dc3a22d27
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"apiauth.storage\",\"reason\":\"Existing key middleware is reused unchanged\"},{\"id\":\"apiauth.lifetime\",\"reason\":\"Key lifecycle is not involved\"},{\"id\":\"apiauth.old\",\"reason\":\"No keys change\"}],\"precedent\":\"\",\"terms\":[\"shipment\",\"status\",\"merchant\",\"X-API-Key\",\"events.Bus\",\"Publish\",\"parcels\",\"cancelled\"],\"decisions\":[{\"id\":\"shipments.status_values\",\"title\":\"Allowed shipment statuses and what writes them\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"cancelled\",\"CHECK\",\"UPDATE shipments\"],\"requires\":[]}],\"stated\":[{\"id\":\"api.repeat\",\"span\":\"If it''s already cancelled return 204 again and do nothing.\",\"options\":[]},{\"id\":\"api.writes\",\"span\":\"set status to ''cancelled'' in a single conditional UPDATE and return 204\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=b344c16bbc7e6406
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"shipments.scan_after_cancel\",\"title\":\"A scan after cancellation\",\"kind\":\"choice\",\"question\":\"If AddScan can overwrite ''cancelled'' with a scan''s status, should this change guard against that?\",\"options\":[{\"id\":\"report\",\"label\":\"Leave scanning as is, and report any overwrite\",\"consequence\":\"Stays in scope; a later scan might revive a cancelled shipment\",\"prunes\":[]},{\"id\":\"guard\",\"label\":\"Record the scan but keep ''cancelled''\",\"consequence\":\"Cancellation is final; may change the scan path too\",\"prunes\":[]}],\"recommend\":\"report\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Later scans\",\"why\":\"A later scan could undo a cancellation that was already published.\",\"terms\":[\"AddScan\",\"status\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"shipments.scan_after_cancel\",\"cite\":[{\"n\":18,\"quote\":\"func (s *Store) Shipments\"}],\"value\":\"the store''s AddScan takes a shipment id and a status; its handling of cancelled shipments needs checking\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"shipments.status_values\",\"cite\":[{\"n\":15,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"status is created as plain text, default ''created'', with no CHECK or enum\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":20,\"quote\":\"Migrations must be safe\"}],\"value\":\"make test must pass; plain SQL in internal/store, no ORM; never log a recipient''s address or phone number\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.broker\",\"cite\":[{\"n\":14,\"quote\":\"js jetstream.JetStream\"}],\"value\":\"NATS JetStream, through events.Bus\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"api.routes_today\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"},{\"n\":17,\"quote\":\"func Routes(\"}],\"value\":\"chi routes under /v1, behind requireAPIKey, with plain-text errors\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.authorization\",\"cite\":[{\"n\":18,\"quote\":\"merchant string\"},{\"n\":16,\"quote\":\"type merchantKey struct{}\"}],\"value\":\"merchantID(r) from the API key, which the shipment list query matches against merchant_id\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.models\",\"cite\":[{\"n\":15,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments (uuid id, merchant_id, recipient_address, recipient_phone, status, created_at), belonging to merchants\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
