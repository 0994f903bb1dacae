---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=dc3b36edd75aa936
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"booking\", \"integration\"], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"paddle\", \"class\", \"session\", \"tide\", \"schedule\", \"booking\", \"location\", \"starts_at\"], \"decisions\": [{\"id\": \"tides.effect\", \"title\": \"Tides affect classes by\", \"kind\": \"choice\", \"question\": \"What should the tide change about a paddle class?\", \"options\": [{\"id\": \"warn\", \"label\": \"Showing tides and warning staff\", \"consequence\": \"Bad times are flagged; staff decide\", \"prunes\": []}, {\"id\": \"block\", \"label\": \"Blocking unsuitable times\", \"consequence\": \"No scheduling or booking outside the tide window\", \"prunes\": []}, {\"id\": \"generate\", \"label\": \"Setting class times\", \"consequence\": \"The timetable moves with the tide each day\", \"prunes\": []}], \"recommend\": \"warn\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Tide effect\", \"why\": \"Each is a different feature, and two change what people can book.\", \"terms\": [\"class\", \"schedule\", \"availability\"], \"requires\": []}, {\"id\": \"tides.rule\", \"title\": \"A suitable tide is\", \"kind\": \"choice\", \"question\": \"What makes the tide right for paddling at your spot?\", \"options\": [{\"id\": \"window\", \"label\": \"Hours around high or low tide\", \"consequence\": \"Staff set the window; only tide times are needed\", \"prunes\": []}, {\"id\": \"height\", \"label\": \"Within a height range\", \"consequence\": \"Staff set limits that must hold throughout the class\", \"prunes\": []}, {\"id\": \"direction\", \"label\": \"Incoming or slack water\", \"consequence\": \"Avoids outgoing tides regardless of depth\", \"prunes\": []}], \"recommend\": \"window\", \"multi\": true, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"tide\", \"location\", \"duration\"], \"requires\": []}, {\"id\": \"tides.source\", \"title\": \"Tide data comes from\", \"kind\": \"choice\", \"question\": \"Where should tide predictions come from?\", \"options\": [{\"id\": \"api\", \"label\": \"A tide service\", \"consequence\": \"Updates itself; may need a key and a fee\", \"prunes\": []}, {\"id\": \"table\", \"label\": \"Tables staff upload\", \"consequence\": \"No outside service; someone must keep them current\", \"prunes\": []}], \"recommend\": \"api\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"tide\", \"weather\", \"station\"], \"requires\": []}, {\"id\": \"tides.booked\", \"title\": \"Booked classes at a bad tide\", \"kind\": \"choice\", \"question\": \"What happens to booked classes that clash with the tide?\", \"options\": [{\"id\": \"flag\", \"label\": \"Kept and flagged for staff\", \"consequence\": \"Bookings stand until someone decides\", \"prunes\": []}, {\"id\": \"move\", \"label\": \"Moved or cancelled automatically\", \"consequence\": \"Attendees need notice and perhaps refunds\", \"prunes\": []}], \"recommend\": \"flag\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"booking\", \"cancel\", \"reschedule\"], \"requires\": [{\"id\": \"tides.effect\", \"options\": [\"block\", \"generate\"]}]}, {\"id\": \"tides.location\", \"title\": \"How paddle classes and their locations are recorded\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"paddle\", \"class_type\", \"location\", \"latitude\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=8f53c2a510e773e9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"integration.account\", \"header\": \"Tide data\", \"text\": \"If tide times come from an outside service, whose account should be used?\", \"why\": \"Personal accounts need a connect screen; a shared one is just a setting.\", \"options\": [{\"id\": \"user\", \"label\": \"Each user''s own\", \"consequence\": \"Everyone connects their own tide account in their settings\"}, {\"id\": \"site\", \"label\": \"One for the whole site\", \"consequence\": \"One key, set once, supplies tides for all paddle classes\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1e3d1b243284ce43
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"stack.auth\", \"cite\": [{\"n\": 17, \"quote\": \"gem \\\"devise\\\"\"}, {\"n\": 21, \"quote\": \"class BookingsController\"}], \"value\": \"Devise, through authenticate_user!\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.jobs\", \"cite\": [{\"n\": 19, \"quote\": \"queue_adapter = :solid_queue\"}], \"value\": \"Solid Queue in production\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"tides.location\", \"cite\": [{\"n\": 11, \"quote\": \"t.datetime :starts_at, null: false\"}], \"value\": \"Lessons have a discipline and a start time; the columns shown include no location or duration\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"integration.account\", \"reason\": \"Tide data is public, not per member\"}, {\"id\": \"integration.what\", \"reason\": \"No records are synced to a service\"}, {\"id\": \"integration.later\", \"reason\": \"No linked records to keep in sync\"}, {\"id\": \"integration.auth\", \"reason\": \"Follows from the tide source\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3df7d6c18dfcf215
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"warn\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=9e4805512dc61a6d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Warn when a paddle class starts within 90 minutes of low tide, without ever blocking it.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
