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
        body: operation=expand&instruction=00033525ff2c5ac9&input=0fa9b3bb69c49e04
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"shipments\",\"Shipment\",\"ListShipments\",\"v1\",\"limit\",\"cursor\",\"created_at\"],\"decisions\":[{\"id\":\"shipments.unpaged_requests\",\"title\":\"A call with no paging parameters gets\",\"kind\":\"choice\",\"question\":\"Should callers that send no paging parameters still receive every shipment?\",\"options\":[{\"id\":\"everything\",\"label\":\"Everything, as today\",\"consequence\":\"No client breaks; huge responses remain until callers opt in\",\"prunes\":[]},{\"id\":\"first_page\",\"label\":\"The first page only\",\"consequence\":\"Responses shrink now; unchanged clients silently miss shipments\",\"prunes\":[]}],\"recommend\":\"everything\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Old callers\",\"why\":\"A default limit silently truncates results on a published API, while opt-in paging leaves the load.\",\"terms\":[\"shipments\",\"limit\",\"v1\",\"client\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=6266b7a87afdbb44
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"listing.size_today\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"none; the handler returns the merchant''s whole list\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"listing.order_today\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"the handler reads no sort, filter or paging parameters\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"listing.callers\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"the list is encoded directly with no envelope, so wrapping it would break /v1 clients\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order\",\"cite\":[{\"n\":8,\"quote\":\"created_at timestamptz NOT NULL\"},{\"n\":12,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"ids are random UUIDs and created_at is not unique, so a stable time order needs both\",\"options\":[\"stable\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.code\",\"cite\":[{\"n\":7,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"the GET /v1/shipments handler, which calls Store.Shipments with the merchant''s id\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":11,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"plain SQL in internal/store, no ORM; migrations must be safe while the previous version serves; make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
