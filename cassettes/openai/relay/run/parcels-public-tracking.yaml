---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=40c405564d624a4d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"notify.channel\", \"reason\": \"A page is requested, not notifications\"}, {\"id\": \"notify.events\", \"reason\": \"No notifications requested\"}], \"precedent\": \"\", \"terms\": [\"shipment\", \"parcel\", \"scan\", \"tracking_number\", \"status\", \"recipient\", \"depot\"], \"decisions\": [{\"id\": \"tracking.key\", \"title\": \"The page opens with\", \"kind\": \"choice\", \"question\": \"What should someone need to open a parcel''s page?\", \"options\": [{\"id\": \"token\", \"label\": \"An unguessable link\", \"consequence\": \"Private, but each recipient must be sent their link\", \"prunes\": []}, {\"id\": \"number\", \"label\": \"The tracking number\", \"consequence\": \"Easy to share, but guessed numbers expose other parcels\", \"prunes\": []}, {\"id\": \"postcode\", \"label\": \"Tracking number and postcode\", \"consequence\": \"Harder to snoop, with one extra step\", \"prunes\": []}], \"recommend\": \"token\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Link access\", \"why\": \"The page is public, and issued links are hard to change.\", \"terms\": [\"tracking_number\", \"token\", \"uuid\", \"postcode\"], \"requires\": []}, {\"id\": \"tracking.delivery\", \"title\": \"Recipients get the link from\", \"kind\": \"choice\", \"question\": \"Who gives recipients their link?\", \"options\": [{\"id\": \"sender\", \"label\": \"The sender or depot staff\", \"consequence\": \"Nothing new to send, but relies on them sharing it\", \"prunes\": []}, {\"id\": \"automatic\", \"label\": \"An automatic email or text\", \"consequence\": \"Reaches more people; needs contact details and a provider\", \"prunes\": []}], \"recommend\": \"sender\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"recipient_email\", \"phone\", \"tracking_url\"], \"requires\": []}, {\"id\": \"tracking.detail\", \"title\": \"Each scan shows\", \"kind\": \"choice\", \"question\": \"How much of each scan should the public see?\", \"options\": [{\"id\": \"plain\", \"label\": \"Plain status, time and town\", \"consequence\": \"Internal notes and staff names stay hidden\", \"prunes\": []}, {\"id\": \"full\", \"label\": \"Also depot codes and notes\", \"consequence\": \"More detail, but notes may reveal private information\", \"prunes\": []}], \"recommend\": \"plain\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"scan\", \"note\", \"location\"], \"requires\": []}], \"stated\": [{\"id\": \"sharing.visitors\", \"span\": \"Just the scan history and current status\", \"options\": [\"view\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=6a7baa1a7ed6cc3a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"tracking.key\", \"cite\": [{\"n\": 7, \"quote\": \"CREATE TABLE shipments\"}], \"value\": \"Shipments are created with a random UUID id, and no tracking number or separate postcode column\", \"options\": [\"token\"], \"settles\": false, \"differs\": []}, {\"id\": \"tracking.detail\", \"cite\": [{\"n\": 17, \"quote\": \"CREATE TABLE scans\"}], \"value\": \"Scans hold a route segment, status and time; no town, depot code or notes\", \"options\": [\"plain\"], \"settles\": false, \"differs\": []}, {\"id\": \"tracking.delivery\", \"cite\": [{\"n\": 7, \"quote\": \"CREATE TABLE shipments\"}], \"value\": \"Shipments hold the recipient''s phone and address, but no email\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 15, \"quote\": \"Never log a recipient''s address or phone number\"}, {\"n\": 16, \"quote\": \"Migrations must be safe to run\"}], \"value\": \"Never log a recipient''s address or phone; migrations must be safe while the previous version serves; plain SQL in the store package, no ORM; make test must pass\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [{\"id\": \"tracking.key\", \"span\": \"a tracking page they can open from a link without having an account\", \"options\": [\"token\"]}], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=28e5d620913f0486
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build a parcel tracking page that recipients can open from a link.\", \"constraints\": [\"they can open from a link without having an account\", \"Just the scan history and current status\", \"should look ok on a phone\"]}"},"finish_reason":"stop"}]}'
