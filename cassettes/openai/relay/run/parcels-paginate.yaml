---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=02bd1c8ac970047a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Paginate GET /v1/shipments.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a8ff31db078a7bca
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"listing.state\",\"reason\":\"API endpoint with no view state to keep\"}],\"precedent\":\"\",\"terms\":[\"shipments\",\"Shipment\",\"v1\",\"paginate\",\"limit\",\"cursor\",\"offset\"],\"decisions\":[{\"id\":\"shipments.existing_callers\",\"title\":\"Callers that send no paging parameters get\",\"kind\":\"choice\",\"question\":\"What should existing callers of GET /v1/shipments get when they do not ask for a page?\",\"options\":[{\"id\":\"all\",\"label\":\"Everything, with paging opt-in\",\"consequence\":\"Nothing breaks, but large responses remain until callers switch\",\"prunes\":[]},{\"id\":\"first_page\",\"label\":\"The first page only\",\"consequence\":\"Load drops now; unchanged callers silently miss shipments\",\"prunes\":[]},{\"id\":\"v2\",\"label\":\"Unchanged v1, with paging in v2\",\"consequence\":\"A clean contract, but two versions to maintain\",\"prunes\":[\"shipments.page_info\"]}],\"recommend\":\"all\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Old callers\",\"why\":\"Clients that expect the full list could silently miss shipments.\",\"terms\":[\"v1/shipments\",\"client\",\"openapi\",\"deprecated\"],\"requires\":[]},{\"id\":\"shipments.page_info\",\"title\":\"Paging details go in\",\"kind\":\"choice\",\"question\":\"Where should the response say how to get the next page?\",\"options\":[{\"id\":\"additive\",\"label\":\"Headers or extra fields\",\"consequence\":\"The current body shape still parses for existing clients\",\"prunes\":[]},{\"id\":\"envelope\",\"label\":\"A new response envelope\",\"consequence\":\"Easy to discover, but clients must change their parsing\",\"prunes\":[]}],\"recommend\":\"additive\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"Link\",\"next_cursor\",\"meta\",\"has_more\"],\"requires\":[]},{\"id\":\"shipments.callers\",\"title\":\"Callers of the endpoint today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"v1/shipments\",\"listShipments\",\"getShipments\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=a5a7a0032fefb453
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"request.code\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"the GET /v1/shipments handler, which calls db.Shipments for the authenticated merchant and encodes the result directly as JSON\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.fields\",\"cite\":[{\"n\":11,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments has id (random UUID primary key), merchant_id, recipient_address, recipient_phone, status and created_at\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":10,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"make test must pass; plain SQL in the store package, no ORM; migrations must be safe while the previous version is serving; never log a recipient''s address or phone number\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"listing.order\",\"cite\":[{\"n\":11,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"ids are random UUIDs and created_at is not unique, so a stable order by time needs both\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"shipments.existing_callers\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"},{\"n\":5,\"quote\":\"r.Header.Get(\\\"X-API-Key\\\")\"}],\"value\":\"merchants call this versioned endpoint with API keys; a default limit would silently cut their lists short\",\"options\":[\"all\"],\"settles\":false,\"differs\":[]},{\"id\":\"shipments.page_info\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"the handler encodes the list directly, so an envelope would change the response shape\",\"options\":[\"additive\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
