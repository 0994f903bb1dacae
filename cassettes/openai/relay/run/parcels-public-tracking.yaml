---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3f9b9298904270a7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"mobile.touch\",\"reason\":\"A single read-only page with no navigation\"}],\"precedent\":\"\",\"terms\":[\"parcel\",\"shipment\",\"scan\",\"tracking_number\",\"status\",\"recipient\",\"depot\",\"token\"],\"decisions\":[{\"id\":\"tracking.link_key\",\"title\":\"The tracking link contains\",\"kind\":\"choice\",\"question\":\"What should someone need in order to open a parcel''s tracking page?\",\"options\":[{\"id\":\"token\",\"label\":\"An unguessable code\",\"consequence\":\"Only link holders see it; each parcel needs a code\",\"prunes\":[]},{\"id\":\"number\",\"label\":\"The tracking number\",\"consequence\":\"Works from the label, but guessed numbers expose other parcels\",\"prunes\":[]},{\"id\":\"number_postcode\",\"label\":\"The tracking number, with a postcode check\",\"consequence\":\"Harder to guess, with one extra step for recipients\",\"prunes\":[]}],\"recommend\":\"token\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Link access\",\"why\":\"The page has no login, and links already sent cannot easily be changed.\",\"terms\":[\"tracking_number\",\"token\",\"uuid\",\"postcode\"],\"requires\":[]},{\"id\":\"tracking.link_delivery\",\"title\":\"Recipients get the link\",\"kind\":\"choice\",\"question\":\"How does the link reach the recipient?\",\"options\":[{\"id\":\"existing\",\"label\":\"In existing messages, or copied by staff\",\"consequence\":\"No new messaging; some recipients may still phone first\",\"prunes\":[]},{\"id\":\"automatic\",\"label\":\"In a new automatic email or text\",\"consequence\":\"Cuts more calls; needs contact details and a sending service\",\"prunes\":[]}],\"recommend\":\"existing\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"recipient_email\",\"phone\",\"notification\",\"sms\"],\"requires\":[]},{\"id\":\"tracking.scan_detail\",\"title\":\"The scan history shows\",\"kind\":\"choice\",\"question\":\"How much of each scan should recipients see?\",\"options\":[{\"id\":\"public\",\"label\":\"Plain status, time and depot\",\"consequence\":\"Internal scans, notes and staff names stay hidden\",\"prunes\":[]},{\"id\":\"all\",\"label\":\"Every scan as recorded\",\"consequence\":\"Complete, but reveals internal codes and handling mistakes\",\"prunes\":[]}],\"recommend\":\"public\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"event_type\",\"notes\",\"location\"],\"requires\":[]},{\"id\":\"tracking.link_lifetime\",\"title\":\"The link works\",\"kind\":\"choice\",\"question\":\"How long should the link work after delivery?\",\"options\":[{\"id\":\"limited\",\"label\":\"Until 30 days after delivery\",\"consequence\":\"Old forwarded links stop revealing parcel movements\",\"prunes\":[]},{\"id\":\"always\",\"label\":\"As long as the parcel is on record\",\"consequence\":\"Handy for late disputes; history stays visible\",\"prunes\":[]}],\"recommend\":\"limited\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"delivered_at\",\"expires\"],\"requires\":[]},{\"id\":\"tracking.status_source\",\"title\":\"Current status comes from\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"scan\",\"parcel\"],\"requires\":[]},{\"id\":\"tracking.public_routes\",\"title\":\"Pages without login today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"public\",\"anonymous\",\"auth\",\"middleware\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=f97bb185385ef98b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.migrations\",\"cite\":[{\"n\":8,\"quote\":\"-- +goose Up\"}],\"value\":\"goose SQL migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.fields\",\"cite\":[{\"n\":9,\"quote\":\"CREATE TABLE shipments\"},{\"n\":14,\"quote\":\"CREATE TABLE scans\"}],\"value\":\"shipments have id, merchant_id, recipient_address, recipient_phone, status, created_at; scans have id, shipment_id, segment, status, scanned_at\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"tracking.link_key\",\"cite\":[{\"n\":9,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments have a random UUID, with no tracking number or separate postcode column\",\"options\":[\"token\"],\"settles\":false,\"differs\":[]},{\"id\":\"tracking.link_delivery\",\"cite\":[{\"n\":9,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments hold the recipient''s phone and address, but no email\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tracking.scan_detail\",\"cite\":[{\"n\":14,\"quote\":\"CREATE TABLE scans\"}],\"value\":\"scans hold a route segment, free-text status and time, but no depot\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tracking.status_source\",\"cite\":[{\"n\":9,\"quote\":\"CREATE TABLE shipments\"},{\"n\":15,\"quote\":\"CREATE TABLE scans\"}],\"value\":\"both shipments and scans have a status column\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=4b8d46036a26d201
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"token\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=c26cfc60b059f576
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a tracking page that recipients can open from a link, without an account, to see their parcel''s scan history and current status.\",\"constraints\":[\"Just the scan history and current status\",\"should look ok on a phone\"]}\n"},"finish_reason":"stop"}]}'
