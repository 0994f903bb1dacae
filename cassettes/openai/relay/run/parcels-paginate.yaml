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
        body: operation=expand&instruction=00033525ff2c5ac9&input=589623402cb8d52a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"bug.proof\", \"reason\": \"A change in behaviour, not a bug fix\"}], \"precedent\": \"\", \"terms\": [\"shipments\", \"Shipment\", \"v1\", \"limit\", \"cursor\", \"offset\", \"page\"], \"decisions\": [{\"id\": \"shipments.unpaged_calls\", \"title\": \"Calls without paging parameters get\", \"kind\": \"choice\", \"question\": \"What should existing /v1/shipments callers get when they send no paging parameters?\", \"options\": [{\"id\": \"all\", \"label\": \"Everything, as today\", \"consequence\": \"No client breaks; large responses remain until callers opt in\", \"prunes\": []}, {\"id\": \"first_page\", \"label\": \"The first page only\", \"consequence\": \"Bounds responses now; unchanged clients silently miss shipments\", \"prunes\": []}, {\"id\": \"v2\", \"label\": \"Everything, with paging in /v2\", \"consequence\": \"Leaves v1 untouched; two versions to maintain\", \"prunes\": [\"listing.callers\"]}], \"recommend\": \"all\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Old clients\", \"why\": \"Clients that expect the full list would miss shipments without any error.\", \"terms\": [\"shipments\", \"client\", \"openapi\", \"deprecated\"], \"requires\": []}, {\"id\": \"shipments.callers\", \"title\": \"Callers of the shipments list\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"/v1/shipments\", \"listShipments\", \"client\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=aead6dbecdeb55c1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"listing.size_today\", \"cite\": [{\"n\": 10, \"quote\": \"func (s *Store) Shipments(ctx context.Context, merchant string)\"}], \"value\": \"unlimited: all of the merchant''s shipments\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"listing.order_today\", \"cite\": [{\"n\": 10, \"quote\": \"func (s *Store) Shipments(\"}, {\"n\": 7, \"quote\": \"r.Get(\\\"/shipments\\\"\"}], \"value\": \"no ORDER BY and no query parameters; filtered only by merchant\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"listing.order\", \"cite\": [{\"n\": 13, \"quote\": \"CREATE TABLE shipments\"}], \"value\": \"ids are random UUIDs; created_at exists and needs id as a tie-breaker\", \"options\": [\"stable\"], \"settles\": false, \"differs\": []}, {\"id\": \"listing.callers\", \"cite\": [{\"n\": 7, \"quote\": \"r.Get(\\\"/shipments\\\"\"}], \"value\": \"the response is a bare JSON array, so wrapping it would break clients\", \"options\": [\"same\"], \"settles\": false, \"differs\": []}, {\"id\": \"shipments.unpaged_calls\", \"cite\": [{\"n\": 7, \"quote\": \"r.Get(\\\"/shipments\\\"\"}, {\"n\": 5, \"quote\": \"r.Header.Get(\\\"X-API-Key\\\")\"}], \"value\": \"merchants calling with API keys get their full list today; a default limit would silently cut it short\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
