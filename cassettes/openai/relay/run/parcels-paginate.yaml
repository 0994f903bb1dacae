---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=696541c6d4b3277d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"listing.state\",\"reason\":\"An API endpoint has no saved view\"}],\"precedent\":\"\",\"terms\":[\"shipments\",\"/v1/shipments\",\"limit\",\"cursor\",\"offset\",\"created_at\"],\"decisions\":[{\"id\":\"shipments.existing_callers\",\"title\":\"Callers that send no paging parameters\",\"kind\":\"choice\",\"question\":\"What should existing callers that expect the full list get?\",\"options\":[{\"id\":\"opt_in\",\"label\":\"Everything, as today; paging is opt-in\",\"consequence\":\"Nothing breaks; large responses remain until callers switch\",\"prunes\":[]},{\"id\":\"first_page\",\"label\":\"Only the first page\",\"consequence\":\"Bounded responses; unchanged callers silently miss shipments\",\"prunes\":[]},{\"id\":\"v2\",\"label\":\"Everything on v1; paging goes in v2\",\"consequence\":\"Nothing breaks; two versions to maintain\",\"prunes\":[\"shipments.page_metadata\"]}],\"recommend\":\"opt_in\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Old callers\",\"why\":\"Existing integrations could take the first page for the whole list.\",\"terms\":[\"/v1/shipments\",\"client\",\"openapi\"],\"requires\":[]},{\"id\":\"shipments.page_metadata\",\"title\":\"Next-page details go in\",\"kind\":\"choice\",\"question\":\"Where should the response say how to get the next page?\",\"options\":[{\"id\":\"headers\",\"label\":\"Response headers\",\"consequence\":\"The body keeps its current shape\",\"prunes\":[]},{\"id\":\"body\",\"label\":\"The response body\",\"consequence\":\"Easier to find; a bare array would need wrapping\",\"prunes\":[]}],\"recommend\":\"headers\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"next_cursor\",\"Link\",\"meta\",\"shipments\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=43bf40fdaecd3e9f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"shipments.existing_callers\",\"cite\":[{\"n\":5,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"merchants call it with API keys and get their whole list in one response\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"shipments.page_metadata\",\"cite\":[{\"n\":5,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"the body is the bare list, so wrapping it would change its shape for callers\",\"options\":[\"headers\"],\"settles\":false,\"differs\":[]},{\"id\":\"listing.order\",\"cite\":[{\"n\":6,\"quote\":\"created_at timestamptz NOT NULL DEFAULT now()\"},{\"n\":8,\"quote\":\"CREATE TABLE shipments (\"}],\"value\":\"ids are random UUIDs and created_at is not unique, so a stable order by time needs both\",\"options\":[\"stable\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=02bd1c8ac970047a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Paginate GET /v1/shipments.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
