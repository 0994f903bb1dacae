---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=bbbb52407116119e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"sharing.revoke\",\"reason\":\"Links come with parcels; users don''t share them\"}],\"precedent\":\"\",\"terms\":[\"parcel\",\"shipment\",\"scan\",\"tracking_number\",\"status\",\"recipient\",\"depot\"],\"decisions\":[{\"id\":\"tracking.link\",\"title\":\"The link identifies a parcel by\",\"kind\":\"choice\",\"question\":\"What should someone need to open a parcel''s tracking page?\",\"options\":[{\"id\":\"token\",\"label\":\"An unguessable token\",\"consequence\":\"Cannot be guessed, but recipients must be sent the link\",\"prunes\":[]},{\"id\":\"number\",\"label\":\"Its tracking number\",\"consequence\":\"Easy to share; anyone guessing a number sees its movements\",\"prunes\":[]},{\"id\":\"postcode\",\"label\":\"Tracking number plus postcode\",\"consequence\":\"Works from existing numbers, with one extra step\",\"prunes\":[]}],\"recommend\":\"token\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Link access\",\"why\":\"The page is public, and links already sent are hard to change.\",\"terms\":[\"tracking_number\",\"token\",\"uuid\",\"postcode\"],\"requires\":[]},{\"id\":\"tracking.delivery\",\"title\":\"Recipients get the link from\",\"kind\":\"choice\",\"question\":\"How does the tracking link reach the recipient?\",\"options\":[{\"id\":\"sender\",\"label\":\"The sender\",\"consequence\":\"The link comes with the parcel''s data; senders must forward it\",\"prunes\":[]},{\"id\":\"message\",\"label\":\"An automatic email or text\",\"consequence\":\"Reaches recipients directly; needs contact details and a sending service\",\"prunes\":[]}],\"recommend\":\"sender\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"recipient_email\",\"phone\",\"notification\",\"tracking_url\"],\"requires\":[]},{\"id\":\"tracking.detail\",\"title\":\"Each scan shows\",\"kind\":\"choice\",\"question\":\"How much of each scan is shown publicly?\",\"options\":[{\"id\":\"plain\",\"label\":\"Plain status, time and depot\",\"consequence\":\"Internal notes, names and addresses stay hidden\",\"prunes\":[]},{\"id\":\"notes\",\"label\":\"Scan notes as well\",\"consequence\":\"Explains delays, but may expose staff remarks or personal details\",\"prunes\":[]}],\"recommend\":\"plain\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scan\",\"note\",\"location\",\"event_type\"],\"requires\":[]},{\"id\":\"tracking.status\",\"title\":\"Current status comes from\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"scan\",\"scanned_at\",\"delivered\"],\"requires\":[]}],\"stated\":[{\"id\":\"sharing.shown\",\"span\":\"the scan history and current status\",\"options\":[\"live\"]},{\"id\":\"sharing.visitors\",\"span\":\"Just the scan history and current status\",\"options\":[\"view\"]},{\"id\":\"mobile.form\",\"span\":\"a tracking page they can open from a link\",\"options\":[\"web\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3cf6a19d3a3be7b0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"token\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=204e8a27310fc667
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a phone-friendly tracking page showing a parcel''s scan history and current status, which recipients open without an account from a random-token link valid until 30 days after delivery.\",\"constraints\":[\"they can open from a link without having an account\",\"Just the scan history and current status\",\"should look ok on a phone\"]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1c51c135c799fb51
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"tracking.status\",\"cite\":[{\"n\":11,\"quote\":\"func (s *Store) AddScan\"},{\"n\":7,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments.status, which starts as ''created'' and is overwritten by each posted scan\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":7,\"quote\":\"CREATE TABLE shipments\"},{\"n\":12,\"quote\":\"merchant string\"}],\"value\":\"shipments.merchant_id, which scopes the shipment list and scan writes\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.auth\",\"cite\":[{\"n\":1,\"quote\":\"r.Header.Get(\\\"X-API-Key\\\")\"}],\"value\":\"merchant API keys in the X-API-Key header\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"tracking.link\",\"cite\":[{\"n\":7,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments are created with a random UUID, and no tracking number or separate postcode column\",\"options\":[\"token\"],\"settles\":false,\"differs\":[]},{\"id\":\"tracking.detail\",\"cite\":[{\"n\":17,\"quote\":\"CREATE TABLE scans\"}],\"value\":\"scans hold a route leg, status and time, with no depot or notes\",\"options\":[\"plain\"],\"settles\":false,\"differs\":[]},{\"id\":\"tracking.delivery\",\"cite\":[{\"n\":7,\"quote\":\"CREATE TABLE shipments\"}],\"value\":\"shipments hold the recipient''s phone and postal address, but no email\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"mobile.touch\",\"reason\":\"One read-only page, with no navigation\"}]}\n"},"finish_reason":"stop"}]}'
