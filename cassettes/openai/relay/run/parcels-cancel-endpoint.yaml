---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6b7e82ce6fc25d3d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"tests.gate\",\"reason\":\"No coverage or CI change is requested\"},{\"id\":\"tests.bugs\",\"reason\":\"The tests cover only the new endpoint\"}],\"precedent\":\"\",\"terms\":[\"shipment\",\"merchant\",\"status\",\"cancelled\",\"events.Bus\",\"X-API-Key\",\"Publish\",\"parcels.cancelled\"],\"decisions\":[{\"id\":\"shipments.status_values\",\"title\":\"Status values the schema allows\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"cancelled\",\"CHECK\",\"enum\"],\"requires\":[]},{\"id\":\"events.payload\",\"title\":\"Bus payloads are encoded as\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"events.Bus\",\"Publish\",\"parcels\"],\"requires\":[]}],\"stated\":[{\"id\":\"api.repeat\",\"span\":\"If it''s already cancelled return 204 again and do nothing.\",\"options\":[]},{\"id\":\"api.writes\",\"span\":\"set status to ''cancelled'' in a single conditional UPDATE\",\"options\":[\"direct\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4e1506e16f17e7ca
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"shipments.status_values\",\"cite\":[{\"n\":14,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"any text, defaulting to ''created''; the table definition has no enum or check\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"api.routes_today\",\"cite\":[{\"n\":2,\"quote\":\"r.Route(\\\"/v1\\\"\"}],\"value\":\"a chi /v1 group behind requireAPIKey, including GET /shipments\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.auth\",\"cite\":[{\"n\":1,\"quote\":\"r.Header.Get(\\\"X-API-Key\\\")\"},{\"n\":15,\"quote\":\"type merchantKey struct{}\"}],\"value\":\"X-API-Key through requireAPIKey; handlers get the merchant from merchantID(r)\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.broker\",\"cite\":[{\"n\":13,\"quote\":\"js jetstream.JetStream\"}],\"value\":\"NATS JetStream, where a publish needs a stream covering its subject\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":16,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"write plain SQL in internal/store; never log a recipient''s address or phone number; make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=51ac183e6f1779fd
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Implement POST /v1/shipments/{id}/cancel so that a merchant can cancel its own shipments while their status is ''created''.\",\"constraints\":[\"A merchant can only cancel its own shipments\",\"Cancelling is allowed only while status is ''created''\",\"set status to ''cancelled'' in a single conditional UPDATE\",\"No request body, no schema change, no refunds or notifications, no new dependencies.\"]}"},"finish_reason":"stop"}]}'
