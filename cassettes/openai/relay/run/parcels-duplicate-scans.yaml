---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=c2144d972a8d884e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"concurrency\"],\"dropped\":[{\"id\":\"retry.which\",\"reason\":\"Scanners retry; the server only deduplicates\"},{\"id\":\"retry.policy\",\"reason\":\"2-3 times is the symptom, not a policy\"},{\"id\":\"retry.exhausted\",\"reason\":\"No retry loop is being added\"},{\"id\":\"retry.timeout\",\"reason\":\"Attempts are made by the scanners\"},{\"id\":\"retry.layers\",\"reason\":\"No second retry layer is being added\"}],\"precedent\":\"\",\"terms\":[\"scan\",\"scanner\",\"device_id\",\"scanned_at\",\"barcode\",\"billing\",\"idempotency\",\"unique\"],\"decisions\":[{\"id\":\"scans.identity\",\"title\":\"A retry is recognised by\",\"kind\":\"choice\",\"question\":\"How do we tell a retried scan from a real second scan of the same item?\",\"options\":[{\"id\":\"fields\",\"label\":\"Same device, item, type and scan time\",\"consequence\":\"No scanner update, provided retries resend the original scan time\",\"prunes\":[]},{\"id\":\"key\",\"label\":\"A unique ID from the scanner\",\"consequence\":\"Exact, but scanners that send no ID need updating\",\"prunes\":[]},{\"id\":\"window\",\"label\":\"Same scan within a short window\",\"consequence\":\"Works with any scanner, but may drop real repeat scans\",\"prunes\":[]}],\"recommend\":\"fields\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Same scan\",\"why\":\"A wrong rule either loses billable scans or keeps overcharging.\",\"terms\":[\"idempotency\",\"device_id\",\"scanned_at\",\"scan_id\"],\"requires\":[]},{\"id\":\"scans.past_duplicates\",\"title\":\"Duplicates already stored\",\"kind\":\"choice\",\"question\":\"What should happen to duplicate scans already recorded and possibly billed?\",\"options\":[{\"id\":\"report\",\"label\":\"Left alone and reported\",\"consequence\":\"Billing history is unchanged; you get a list for credits\",\"prunes\":[]},{\"id\":\"exclude\",\"label\":\"Marked and excluded from billing\",\"consequence\":\"Counts are corrected but may differ from invoices already sent\",\"prunes\":[]}],\"recommend\":\"report\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"billing\",\"invoice\",\"count\"],\"requires\":[]},{\"id\":\"scans.replay_response\",\"title\":\"A repeated post gets\",\"kind\":\"choice\",\"question\":\"What should the scanner receive when it posts a scan that is already stored?\",\"options\":[{\"id\":\"success\",\"label\":\"The original success response\",\"consequence\":\"The scanner stops retrying and nothing is recorded twice\",\"prunes\":[]},{\"id\":\"conflict\",\"label\":\"409 Conflict\",\"consequence\":\"Explicit, but scanners may show errors or keep retrying\",\"prunes\":[]}],\"recommend\":\"success\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"201\",\"409\",\"conflict\"],\"requires\":[]},{\"id\":\"scans.payload\",\"title\":\"Scanners send today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"device_id\",\"scanned_at\",\"request_id\"],\"requires\":[]},{\"id\":\"billing.scan_count\",\"title\":\"Billing counts scans from\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"billing\",\"usage\",\"scan\",\"count\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=2eaffd7b0d627c73
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"scans.identity\",\"cite\":[{\"n\":11,\"quote\":\"scanned_at timestamptz NOT NULL DEFAULT now()\"},{\"n\":12,\"quote\":\"CREATE TABLE scans (\"}],\"value\":\"scans store no device or scanner-made ID, and scanned_at defaults to server time, which would differ on each retry\",\"options\":[\"key\"],\"settles\":false,\"differs\":[]},{\"id\":\"concurrency.guard\",\"cite\":[{\"n\":10,\"quote\":\"replicas: 4\"}],\"value\":\"4 replicas run, so an in-memory check would miss retries\",\"options\":[\"database\"],\"settles\":false,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":9,\"quote\":\"Migrations must be safe to run while the previous version is still serving\"}],\"value\":\"migrations must be safe while the previous version serves; plain SQL in the store package, no ORM; make test must pass; never log a recipient''s address or phone\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"concurrency.damage\",\"reason\":\"Repeats scans.past_duplicates\"},{\"id\":\"concurrency.second\",\"reason\":\"Repeats scans.replay_response\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=275336ef76965abe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"window\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=10a8114fea084d96
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Make posting scans safe to retry, so that billing counts a scan only once when a handheld scanner posts it repeatedly.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'
