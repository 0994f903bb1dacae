---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b00e2ef77935c2fa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"maps.distance\", \"reason\": \"Stops are already in driving order\"}, {\"id\": \"timing.override\", \"reason\": \"No automatic value to override\"}, {\"id\": \"constraint.existing\", \"reason\": \"No stored records are constrained\"}, {\"id\": \"input.boundary\", \"reason\": \"No threshold that matters here\"}], \"precedent\": \"\", \"terms\": [\"parcel\", \"shipment\", \"stop\", \"route\", \"vehicle\", \"weight\", \"dimensions\", \"command\"], \"decisions\": [{\"id\": \"van.layout\", \"title\": \"The load space is\", \"kind\": \"choice\", \"question\": \"Do the vans have shelves, or are parcels stacked on the floor?\", \"options\": [{\"id\": \"floor\", \"label\": \"An open floor\", \"consequence\": \"Plans stacks that stay stable as the van empties\", \"prunes\": []}, {\"id\": \"shelves\", \"label\": \"Shelves along an aisle\", \"consequence\": \"Assigns shelf slots, with big parcels on the floor\", \"prunes\": []}], \"recommend\": \"floor\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Van layout\", \"why\": \"Shelving and stacking need different algorithms.\", \"terms\": [\"van\", \"vehicle\", \"shelf\", \"cargo\"], \"requires\": []}, {\"id\": \"van.access\", \"title\": \"Parcels are reached from\", \"kind\": \"choice\", \"question\": \"Which doors do drivers unload through?\", \"options\": [{\"id\": \"rear\", \"label\": \"The rear only\", \"consequence\": \"Works for any van, with fewer parcels in reach\", \"prunes\": []}, {\"id\": \"both\", \"label\": \"The rear and side doors\", \"consequence\": \"More in reach, but needs door positions per van\", \"prunes\": []}], \"recommend\": \"both\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"door\", \"van\", \"vehicle\"], \"requires\": []}, {\"id\": \"load.output\", \"title\": \"Loaders get\", \"kind\": \"choice\", \"question\": \"What form should the plan take for loaders?\", \"options\": [{\"id\": \"sheet\", \"label\": \"A printable loading order with zones\", \"consequence\": \"Quick to follow, with approximate positions\", \"prunes\": []}, {\"id\": \"diagram\", \"label\": \"Diagrams with exact positions\", \"consequence\": \"Packs tighter, but is slower to follow\", \"prunes\": []}, {\"id\": \"data\", \"label\": \"Coordinates as JSON\", \"consequence\": \"Feeds other tools; loaders can''t use it directly\", \"prunes\": []}], \"recommend\": \"sheet\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"manifest\", \"print\", \"label\"], \"requires\": []}, {\"id\": \"load.conflict\", \"title\": \"When the rules can''t all be met\", \"kind\": \"choice\", \"question\": \"What gives way when there is no perfect load?\", \"options\": [{\"id\": \"reach\", \"label\": \"Reachability, with blocked parcels flagged\", \"consequence\": \"Safety rules hold; a few stops need digging\", \"prunes\": []}, {\"id\": \"leave\", \"label\": \"Some parcels are left off and listed\", \"consequence\": \"Everything aboard is reachable, but deliveries slip\", \"prunes\": []}], \"recommend\": \"reach\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"capacity\", \"weight\", \"overflow\"], \"requires\": []}, {\"id\": \"load.data\", \"title\": \"Parcel sizes, handling flags and van data today\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"weight\", \"dimensions\", \"upright\", \"vehicle\", \"stop\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=9cb67841d3032f99
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"stack.cli\", \"cite\": [{\"n\": 12, \"quote\": \"func run() error {\"}, {\"n\": 14, \"quote\": \"func Load(paths ...string)\"}], \"value\": \"plain os.Args; the existing binary treats every argument as a config file path\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"load.data\", \"cite\": [{\"n\": 9, \"quote\": \"CREATE TABLE shipments (\"}], \"value\": \"shipments is created without dimensions, weight, handling flags or stop order\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"request.rules\", \"cite\": [{\"n\": 16, \"quote\": \"Migrations must be safe to run\"}], \"value\": \"make test must pass; never log a recipient''s address or phone number; migrations must be safe while the previous version serves\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"request.services\", \"cite\": [], \"value\": \"\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=34ee80e6ff7d21fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"shelves\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=ddf0efd7b272185c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Add a command to this repo that works out where each parcel goes in the van from the day''s ordered stops and each parcel''s dimensions and weight.\", \"constraints\": [\"whatever is needed next is reachable without moving other things\", \"Heavy boxes can''t sit on light ones\", \"some are marked this-side-up\", \"the weight shouldn''t all end up on one side\", \"It doesn''t have to be optimal, just clearly better than what the loaders do by eye at five in the morning.\"]}"},"finish_reason":"stop"}]}'
