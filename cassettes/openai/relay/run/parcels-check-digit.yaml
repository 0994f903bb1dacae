---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=a3dd974c95576739
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Create a short, human-friendly code for each shipment that can be read aloud over the phone and catches a misheard character.\",\"constraints\":[\"It also has to fit under the barcode on our labels.\"]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=73ab8101dd4c2cc2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"field\"], \"dropped\": [{\"id\": \"mobile.existing\", \"reason\": \"Phone means voice calls\"}, {\"id\": \"mobile.touch\", \"reason\": \"Phone means voice calls\"}, {\"id\": \"mobile.devices\", \"reason\": \"Phone means voice calls\"}, {\"id\": \"mobile.gesture\", \"reason\": \"Phone means voice calls\"}, {\"id\": \"complaint.remedy\", \"reason\": \"The remedy is named: a short code\"}], \"precedent\": \"\", \"terms\": [\"shipment\", \"uuid\", \"label\", \"barcode\", \"tracking\", \"lookup\", \"zpl\"], \"decisions\": [{\"id\": \"code.role\", \"title\": \"The short code is used\", \"kind\": \"choice\", \"question\": \"Does the code sit alongside the UUID or replace it publicly?\", \"options\": [{\"id\": \"alongside\", \"label\": \"Alongside the UUID\", \"consequence\": \"Barcodes, scanners and integrations keep working\", \"prunes\": []}, {\"id\": \"replace\", \"label\": \"Instead of it in barcodes and the API\", \"consequence\": \"One identifier, but scanners and clients must change\", \"prunes\": []}], \"recommend\": \"alongside\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"uuid\", \"barcode\", \"shipment_id\"], \"requires\": []}, {\"id\": \"code.format\", \"title\": \"Codes are made of\", \"kind\": \"choice\", \"question\": \"Should codes be digits only, or shorter with letters?\", \"options\": [{\"id\": \"digits\", \"label\": \"About ten digits, including a check digit\", \"consequence\": \"Longer, but avoids B/D/P mix-ups and suits keypads\", \"prunes\": []}, {\"id\": \"mixed\", \"label\": \"About eight letters and digits, including a check\", \"consequence\": \"Shorter on labels, but harder across accents\", \"prunes\": []}], \"recommend\": \"digits\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"checksum\", \"code\", \"label\"], \"requires\": []}, {\"id\": \"code.lookup\", \"title\": \"Lookup by code is open to\", \"kind\": \"choice\", \"question\": \"Who can find a shipment from its short code?\", \"options\": [{\"id\": \"signed_in\", \"label\": \"Signed-in users who can already see it\", \"consequence\": \"Guessing a code reveals nothing\", \"prunes\": []}, {\"id\": \"public\", \"label\": \"Anyone with the code\", \"consequence\": \"Self-service, but short codes can be guessed\", \"prunes\": []}], \"recommend\": \"signed_in\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"\", \"why\": \"\", \"terms\": [\"lookup\", \"tracking\", \"auth\"], \"requires\": []}, {\"id\": \"label.layout\", \"title\": \"Label format and room under the barcode\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"label\", \"barcode\", \"zpl\", \"width\", \"font\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=49f8ef71ff1d01a9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"stack.migrations\", \"cite\": [{\"n\": 14, \"quote\": \"+goose Up\"}], \"value\": \"goose SQL migrations\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.schema\", \"cite\": [{\"n\": 7, \"quote\": \"CREATE TABLE shipments\"}], \"value\": \"SQL migrations\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"code.role\", \"cite\": [{\"n\": 15, \"quote\": \"shipment_id uuid NOT NULL REFERENCES shipments\"}, {\"n\": 8, \"quote\": \"r.Get(\\\"/shipments\\\"\"}], \"value\": \"scans reference the UUID, and the v1 API returns it and takes it in the scan URL\", \"options\": [\"alongside\"], \"settles\": false, \"differs\": []}, {\"id\": \"code.lookup\", \"cite\": [{\"n\": 8, \"quote\": \"r.Get(\\\"/shipments\\\"\"}, {\"n\": 9, \"quote\": \"merchant string\"}], \"value\": \"shipments are listed per merchant, behind an API key\", \"options\": [\"signed_in\"], \"settles\": false, \"differs\": []}], \"stated\": [{\"id\": \"field.existing\", \"span\": \"a short human-friendly code for each shipment\", \"options\": [\"fill\"]}], \"dropped\": [{\"id\": \"field.personal\", \"reason\": \"Printed on labels; code.lookup covers access\"}, {\"id\": \"field.code\", \"reason\": \"Repeats code.format\"}]}"},"finish_reason":"stop"}]}'
