---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=fcfb95b611796d6a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"concurrency\"],\"dropped\":[{\"id\":\"retry.which\",\"reason\":\"Scanners already retry; the server must deduplicate\"},{\"id\":\"retry.policy\",\"reason\":\"Describes the symptom; no retry loop is being added\"},{\"id\":\"retry.exhausted\",\"reason\":\"No retry loop is being added\"},{\"id\":\"retry.timeout\",\"reason\":\"No outgoing calls\"},{\"id\":\"retry.layers\",\"reason\":\"No second retry layer is being added\"},{\"id\":\"stack.http_client\",\"reason\":\"The work is on the receiving side\"}],\"precedent\":\"\",\"terms\":[\"scan\",\"scanner\",\"device_id\",\"barcode\",\"scanned_at\",\"idempotency\",\"billing\",\"invoice\"],\"decisions\":[{\"id\":\"scans.identity\",\"title\":\"A repeated scan is recognised by\",\"kind\":\"choice\",\"question\":\"How do we tell a retry from a real second scan of the same item?\",\"options\":[{\"id\":\"fields\",\"label\":\"Same device, barcode and scan time\",\"consequence\":\"No scanner update; needs a timestamp that survives retries\",\"prunes\":[]},{\"id\":\"client_id\",\"label\":\"A unique ID from the scanner\",\"consequence\":\"Exact, but scanners may need updating first\",\"prunes\":[]},{\"id\":\"window\",\"label\":\"Same content within a short window\",\"consequence\":\"Works anywhere; may drop real scans and miss late retries\",\"prunes\":[]}],\"recommend\":\"fields\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Same scan\",\"why\":\"The wrong rule either discards billable scans or keeps overcharging.\",\"terms\":[\"scan_id\",\"device_id\",\"scanned_at\",\"idempotency\"],\"requires\":[]},{\"id\":\"scans.past_duplicates\",\"title\":\"Duplicates already recorded\",\"kind\":\"choice\",\"question\":\"What should happen to duplicate scans already stored?\",\"options\":[{\"id\":\"report\",\"label\":\"Leave and list them for review\",\"consequence\":\"Billing history is unchanged; overcharges are corrected by hand\",\"prunes\":[]},{\"id\":\"exclude\",\"label\":\"Mark them and exclude from unbilled totals\",\"consequence\":\"Upcoming bills drop; issued invoices stay as they are\",\"prunes\":[]},{\"id\":\"credit\",\"label\":\"Mark them and credit past overcharges\",\"consequence\":\"Customers are repaid based on inferred duplicates\",\"prunes\":[]}],\"recommend\":\"report\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Past scans\",\"why\":\"Existing duplicates affect what customers have paid and will be billed.\",\"terms\":[\"scan\",\"invoice\",\"billed\",\"credit\"],\"requires\":[]},{\"id\":\"scans.repeat_response\",\"title\":\"A retried scan receives\",\"kind\":\"choice\",\"question\":\"What should the scanner get back when its scan is already recorded?\",\"options\":[{\"id\":\"original\",\"label\":\"The original success response\",\"consequence\":\"Scanner stops retrying and shows no error\",\"prunes\":[]},{\"id\":\"conflict\",\"label\":\"A duplicate error\",\"consequence\":\"Explicit, but scanners may keep retrying\",\"prunes\":[]}],\"recommend\":\"original\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"409\",\"conflict\"],\"requires\":[]},{\"id\":\"scans.payload\",\"title\":\"Scanners send\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan_id\",\"device_id\",\"scanned_at\",\"barcode\"],\"requires\":[]},{\"id\":\"billing.scan_count\",\"title\":\"Billing counts scans in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"billing\",\"usage\",\"charge\",\"scan_count\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e1ba70818c91580c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"scans.identity\",\"cite\":[{\"n\":8,\"quote\":\"scanned_at timestamptz NOT NULL DEFAULT now()\"},{\"n\":9,\"quote\":\"CREATE TABLE scans (\"}],\"value\":\"the table is created with no device or client ID, and scan time defaults to the time of insert\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"scans.past_duplicates\",\"cite\":[{\"n\":9,\"quote\":\"CREATE TABLE scans (\"}],\"value\":\"stored scans have only shipment, segment, status and time to compare, so past retries can only be inferred\",\"options\":[\"report\"],\"settles\":false,\"differs\":[]},{\"id\":\"concurrency.guard\",\"cite\":[{\"n\":7,\"quote\":\"replicas: 4\"}],\"value\":\"4 replicas, so a retry can reach a different process\",\"options\":[\"database\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ffbf696da78b2336
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"window\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=e17af4bf6f62299d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Make posting scans safe to retry, so that a scan repeated by a handheld scanner is counted only once in billing.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
