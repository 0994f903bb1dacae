---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=88c6b4a9ab2cc68a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"webhooks.repeats\",\"reason\":\"Webhooks are only sent, not received\"}],\"precedent\":\"\",\"terms\":[\"merchant\",\"shipment\",\"scan\",\"status\",\"webhook\",\"event\",\"publish\"],\"decisions\":[{\"id\":\"webhooks.order\",\"title\":\"Scans for one shipment arrive\",\"kind\":\"choice\",\"question\":\"Must a shipment''s scans reach the merchant in order?\",\"options\":[{\"id\":\"any\",\"label\":\"In any order, with scan time and sequence\",\"consequence\":\"Nothing is held up; merchants must ignore older events\",\"prunes\":[]},{\"id\":\"strict\",\"label\":\"Strictly in order\",\"consequence\":\"One failing call delays that shipment''s later scans\",\"prunes\":[]}],\"recommend\":\"any\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scanned_at\",\"sequence\",\"scan\"],\"requires\":[]},{\"id\":\"webhooks.endpoints\",\"title\":\"Each merchant registers\",\"kind\":\"choice\",\"question\":\"Can a merchant register more than one URL?\",\"options\":[{\"id\":\"one\",\"label\":\"One URL for all shipments\",\"consequence\":\"Simplest; merchants forward events themselves\",\"prunes\":[]},{\"id\":\"several\",\"label\":\"Several URLs\",\"consequence\":\"Each needs its own secret and delivery state\",\"prunes\":[]}],\"recommend\":\"one\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"merchant\",\"endpoint\",\"url\"],\"requires\":[]},{\"id\":\"webhooks.polling\",\"title\":\"Existing polling\",\"kind\":\"choice\",\"question\":\"What happens to polling once webhooks are available?\",\"options\":[{\"id\":\"keep\",\"label\":\"Keeps working as it is\",\"consequence\":\"Nothing breaks; load falls as merchants switch\",\"prunes\":[]},{\"id\":\"limit\",\"label\":\"Is rate limited\",\"consequence\":\"Cuts load sooner, but may break current integrations\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"shipments\",\"status\",\"rate_limit\"],\"requires\":[]}],\"stated\":[{\"id\":\"webhooks.direction\",\"span\":\"they register a URL and we call it\",\"options\":[\"send\"]},{\"id\":\"webhooks.which\",\"span\":\"whenever there''s a new scan\",\"options\":[]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=d12cb05eec61ba09
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=c81a4c6cecb57e4b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4fe902ed1555c672
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"webhooks.source\",\"title\":\"Deliveries are queued from\",\"kind\":\"choice\",\"question\":\"The scan event is published after the scan is saved; should webhooks rely on it?\",\"options\":[{\"id\":\"outbox\",\"label\":\"A row saved in the scan''s transaction\",\"consequence\":\"No scan is missed; needs a table and a worker\",\"prunes\":[]},{\"id\":\"bus\",\"label\":\"The existing bus.Scanned event\",\"consequence\":\"Less to build; a crash or failed publish loses the webhook\",\"prunes\":[]}],\"recommend\":\"outbox\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Event source\",\"why\":\"Merchants who stop polling would never hear of a lost event.\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"webhooks.source\",\"cite\":[{\"n\":9,\"quote\":\"r.Post(\\\"/shipments/{id}/scans\\\"\"}],\"value\":\"the handler calls bus.Scanned after AddScan, without checking a result\",\"options\":[\"outbox\"],\"settles\":false,\"differs\":[]},{\"id\":\"webhooks.events\",\"cite\":[{\"n\":9,\"quote\":\"r.Post(\\\"/shipments/{id}/scans\\\"\"}],\"value\":\"bus.Scanned, called with the shipment id and status after a scan is saved\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.migrations\",\"cite\":[{\"n\":6,\"quote\":\"-- +goose Up\"}],\"value\":\"goose SQL migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.fields\",\"cite\":[{\"n\":7,\"quote\":\"CREATE TABLE shipments\"},{\"n\":10,\"quote\":\"CREATE TABLE scans\"}],\"value\":\"shipments have id, merchant_id, recipient_address, recipient_phone, status, created_at; scans have id, shipment_id, segment, status, scanned_at\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":11,\"quote\":\"Migrations must be safe to run\"}],\"value\":\"migrations must be safe while the previous version serves; plain SQL in internal/store, no ORM; never log a recipient''s address or phone; make test must pass\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"webhooks.order\",\"cite\":[{\"n\":10,\"quote\":\"CREATE TABLE scans\"},{\"n\":12,\"quote\":\"scanned_at timestamptz\"}],\"value\":\"scans have a serial id and a timestamp that merchants could order by\",\"options\":[\"any\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
