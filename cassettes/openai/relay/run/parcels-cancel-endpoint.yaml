---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=16866e3498ea2955
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"api.clients\",\"reason\":\"New endpoint; no existing shape changes\"},{\"id\":\"bug.reach\",\"reason\":\"Not a bug fix\"},{\"id\":\"today.pagination\",\"reason\":\"Nothing is listed\"},{\"id\":\"stack.migrations\",\"reason\":\"Schema changes are ruled out\"}],\"precedent\":\"\",\"terms\":[\"shipment\",\"merchant\",\"X-API-Key\",\"events.Bus\",\"Publish\",\"parcels\",\"cancelled\",\"status\"],\"decisions\":[],\"stated\":[{\"id\":\"api.access\",\"span\":\"Auth is the existing X-API-Key middleware. A merchant can only cancel its own shipments\",\"options\":[\"same\"]},{\"id\":\"api.shape\",\"span\":\"Any other status is a 409 with the plain-text body \\\"already in transit\\\"\",\"options\":[]},{\"id\":\"api.writes\",\"span\":\"set status to ''cancelled'' in a single conditional UPDATE\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
