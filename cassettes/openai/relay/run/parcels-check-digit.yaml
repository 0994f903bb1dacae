---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=2a8bdc7aed9b18a5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"field\"],\"dropped\":[{\"id\":\"complaint.remedy\",\"reason\":\"The remedy is named: a short checked code\"}],\"precedent\":\"\",\"terms\":[\"shipment\",\"uuid\",\"label\",\"barcode\",\"tracking_number\",\"reference\",\"checksum\",\"lookup\"],\"decisions\":[{\"id\":\"code.format\",\"title\":\"The code is made of\",\"kind\":\"choice\",\"question\":\"Which characters should the spoken code use?\",\"options\":[{\"id\":\"digits\",\"label\":\"About 10 grouped digits, with a check digit\",\"consequence\":\"Clear over the phone, but slightly longer\",\"prunes\":[]},{\"id\":\"mixed\",\"label\":\"About 7 letters and digits, with a check character\",\"consequence\":\"Shorter on labels, but letters are misheard more often\",\"prunes\":[]}],\"recommend\":\"digits\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"alphabet\",\"checksum\",\"base32\"],\"requires\":[]},{\"id\":\"code.role\",\"title\":\"The code is used\",\"kind\":\"choice\",\"question\":\"Does the code sit beside the UUID or replace it in barcodes and links?\",\"options\":[{\"id\":\"alias\",\"label\":\"Beside the UUID, for staff lookup\",\"consequence\":\"Scanners, links and integrations keep working\",\"prunes\":[]},{\"id\":\"replace\",\"label\":\"In barcodes and public links too\",\"consequence\":\"One identifier, but more guessable, and scanners need updating\",\"prunes\":[]}],\"recommend\":\"alias\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"uuid\",\"barcode\",\"tracking\",\"scan\"],\"requires\":[]},{\"id\":\"code.existing\",\"title\":\"Existing shipments\",\"kind\":\"choice\",\"question\":\"Should existing shipments get a code too?\",\"options\":[{\"id\":\"all\",\"label\":\"All get a code\",\"consequence\":\"Lookup works everywhere, though printed labels lack it\",\"prunes\":[]},{\"id\":\"new\",\"label\":\"Keep only their UUID\",\"consequence\":\"Calls about older shipments still need the UUID\",\"prunes\":[]}],\"recommend\":\"all\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"shipment\",\"backfill\",\"migration\"],\"requires\":[]},{\"id\":\"label.space\",\"title\":\"Label layout and room under the barcode\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"label\",\"barcode\",\"zpl\",\"width\",\"font\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=026ab9d676c9f3da
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.migrations\",\"cite\":[{\"n\":9,\"quote\":\"-- +goose Up\"}],\"value\":\"goose SQL migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.schema\",\"cite\":[{\"n\":5,\"quote\":\"CREATE TABLE shipments (\"},{\"n\":12,\"quote\":\"CREATE TABLE scans (\"}],\"value\":\"numbered SQL migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.fields\",\"cite\":[{\"n\":5,\"quote\":\"CREATE TABLE shipments (\"}],\"value\":\"shipments is created with id, merchant_id, recipient_address, recipient_phone, status and created_at\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"field.deployed\",\"cite\":[{\"n\":9,\"quote\":\"-- +goose Up\"},{\"n\":8,\"quote\":\"Migrations must be safe to run while the previous version is still serving\"}],\"value\":\"altered by a migration that is safe while the previous version is serving\",\"options\":[\"alter\"],\"settles\":true,\"differs\":[]},{\"id\":\"code.role\",\"cite\":[{\"n\":12,\"quote\":\"CREATE TABLE scans (\"},{\"n\":6,\"quote\":\"r.Get(\\\"/shipments\\\"\"}],\"value\":\"scans reference the shipment''s UUID, and are posted by shipment id\",\"options\":[\"alias\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"code.existing\",\"span\":\"a short human-friendly code for each shipment\",\"options\":[\"all\"]}],\"dropped\":[{\"id\":\"field.existing\",\"reason\":\"Repeats code.existing\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=a3dd974c95576739
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Create a short, human-friendly code for each shipment that can be read aloud over the phone and catches a misheard character.\",\"constraints\":[\"It also has to fit under the barcode on our labels.\"]}\n"},"finish_reason":"stop"}]}'
