---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=44c0064d30196c25
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"shipment\",\"scan\",\"merchant\",\"status\",\"tracking\",\"carrier\",\"webhook\"],\"decisions\":[{\"id\":\"scans.order\",\"title\":\"Late or out-of-order scans\",\"kind\":\"choice\",\"question\":\"What should merchants receive when an older scan arrives after a newer one?\",\"options\":[{\"id\":\"send\",\"label\":\"Send with scan time and current status\",\"consequence\":\"Nothing is missed; merchants order events by timestamp\",\"prunes\":[]},{\"id\":\"skip\",\"label\":\"Skip the older scan\",\"consequence\":\"Fewer stale updates, but merchants'' histories have gaps\",\"prunes\":[]}],\"recommend\":\"send\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scanned_at\",\"sequence\",\"scan\",\"status\"],\"requires\":[]},{\"id\":\"webhooks.registration\",\"title\":\"Merchants register URLs through\",\"kind\":\"choice\",\"question\":\"Where do merchants register and manage their URL?\",\"options\":[{\"id\":\"api\",\"label\":\"The API, once per account\",\"consequence\":\"Existing credentials; one registration covers all their shipments\",\"prunes\":[]},{\"id\":\"page\",\"label\":\"A settings page\",\"consequence\":\"No code needed to register; adds a screen\",\"prunes\":[]},{\"id\":\"shipment\",\"label\":\"A URL on each shipment\",\"consequence\":\"Flexible routing, but shipments under way are not covered\",\"prunes\":[]}],\"recommend\":\"api\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"merchant\",\"api_key\",\"settings\",\"callback_url\"],\"requires\":[]},{\"id\":\"polling.future\",\"title\":\"The polling endpoint\",\"kind\":\"choice\",\"question\":\"What happens to status polling once webhooks exist?\",\"options\":[{\"id\":\"keep\",\"label\":\"Stays unchanged\",\"consequence\":\"Nothing breaks; load falls only as merchants switch\",\"prunes\":[]},{\"id\":\"limit\",\"label\":\"Gets rate limited\",\"consequence\":\"Load falls sooner, but current integrations may see errors\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tracking\",\"status\",\"throttle\",\"rate_limit\"],\"requires\":[]},{\"id\":\"scans.sources\",\"title\":\"Scans are recorded by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"ingest\",\"carrier\",\"tracking_event\"],\"requires\":[]}],\"stated\":[{\"id\":\"webhooks.direction\",\"span\":\"they register a URL and we call it\",\"options\":[\"send\"]},{\"id\":\"webhooks.which\",\"span\":\"whenever there''s a new scan\",\"options\":[]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=56f254655f2ce0ed
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[{\"id\":\"scans.visible\",\"title\":\"Scan details merchants can see today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"serializer\",\"internal\",\"tracking\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=376be56172f6b70b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=72a9366560f0ec13
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"webhooks.trigger\",\"title\":\"Deliveries are queued from\",\"kind\":\"choice\",\"question\":\"Should deliveries be saved with the scan, or driven by the bus event sent afterwards?\",\"options\":[{\"id\":\"outbox\",\"label\":\"A row saved with the scan\",\"consequence\":\"No scan is missed; needs a table and a worker\",\"prunes\":[]},{\"id\":\"bus\",\"label\":\"The existing bus event\",\"consequence\":\"Less code; a failed publish silently loses the webhook\",\"prunes\":[]}],\"recommend\":\"outbox\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"AddScan\",\"Scanned\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"webhooks.trigger\",\"cite\":[{\"n\":9,\"quote\":\"r.Post(\\\"/shipments/{id}/scans\\\"\"}],\"value\":\"bus.Scanned runs after the scan is saved, with no result checked\",\"options\":[\"outbox\"],\"settles\":false,\"differs\":[]},{\"id\":\"webhooks.events\",\"cite\":[{\"n\":9,\"quote\":\"/shipments/{id}/scans\"}],\"value\":\"bus.Scanned, called with the shipment id and status after each posted scan\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"scans.sources\",\"cite\":[{\"n\":9,\"quote\":\"r.Post(\\\"/shipments/{id}/scans\\\"\"}],\"value\":\"POST /shipments/{id}/scans, through db.AddScan\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"webhooks.scope\",\"cite\":[{\"n\":7,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"merchant, through shipments.merchant_id\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"webhooks.registration\",\"cite\":[{\"n\":16,\"quote\":\"func requireAPIKey\"},{\"n\":15,\"quote\":\"CREATE TABLE merchants\"}],\"value\":\"merchants authenticate by API key; their table has no login credentials\",\"options\":[\"api\"],\"settles\":false,\"differs\":[]},{\"id\":\"scans.order\",\"cite\":[{\"n\":14,\"quote\":\"scanned_at timestamptz NOT NULL DEFAULT now()\"},{\"n\":9,\"quote\":\"/shipments/{id}/scans\"}],\"value\":\"scanned_at defaults to insert time and the endpoint takes no scan time, so late scans look newest\",\"options\":[\"send\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":13,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"Migrations must be safe while the previous version serves; plain SQL, no ORM; never log a recipient''s address or phone number; make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
