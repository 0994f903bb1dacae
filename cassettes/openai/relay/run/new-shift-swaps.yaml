---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=3f29718a4ac42a07
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"Who is this first version of the rota for?\",\"why\":\"It decides whether staff can use it for real shifts straight away.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A demo for me to try\",\"consequence\":\"Made-up shifts on one computer; quick to change or discard\"},{\"id\":\"personal\",\"label\":\"Me and my 14 staff\",\"consequence\":\"Keeps your real rota and swaps; outsiders can''t sign up\"},{\"id\":\"product\",\"label\":\"Any cafe that signs up\",\"consequence\":\"A public service, with more to build and keep running\"}]},{\"id\":\"project.platform\",\"header\":\"Staff access\",\"text\":\"How should staff open the rota and swap shifts?\",\"why\":\"Changing this later means rebuilding almost everything.\",\"options\":[{\"id\":\"web\",\"label\":\"On a website\",\"consequence\":\"Opens on any phone or computer, with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone app\",\"consequence\":\"Staff install it; you need app store accounts\"},{\"id\":\"local\",\"label\":\"In a program on one computer\",\"consequence\":\"Nothing online; staff must use that computer to swap shifts\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6f76ae1a49730b6e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"project\", \"booking\"], \"dropped\": [{\"id\": \"messaging.existing\", \"reason\": \"The group chat is only background\"}, {\"id\": \"feature.other\", \"reason\": \"Both people opt in by offering and taking\"}, {\"id\": \"assignment.nobody\", \"reason\": \"Shifts are volunteered for, not automatically assigned\"}], \"precedent\": \"\", \"terms\": [\"shift\", \"rota\", \"staff\", \"swap\", \"offer\", \"manager\"], \"decisions\": [{\"id\": \"rota.form\", \"title\": \"Runs as\", \"kind\": \"choice\", \"question\": \"What would you be happiest keeping running?\", \"options\": [{\"id\": \"hosted\", \"label\": \"A small website for phones, hosted for you\", \"consequence\": \"Easiest for staff; one-time setup and possibly a monthly fee\", \"prunes\": []}, {\"id\": \"sheet\", \"label\": \"A Google Sheet with a swap form\", \"consequence\": \"Free and familiar, but clumsier on phones\", \"prunes\": []}, {\"id\": \"existing\", \"label\": \"A ready-made rota app, with setup instructions\", \"consequence\": \"Someone else maintains it; may charge per person\", \"prunes\": [\"rota.alerts\"]}], \"recommend\": \"hosted\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Setup\", \"why\": \"This decides what gets built, its cost and your upkeep.\", \"terms\": [\"hosting\", \"deploy\", \"spreadsheet\"], \"requires\": []}, {\"id\": \"rota.approval\", \"title\": \"A swap is final\", \"kind\": \"choice\", \"question\": \"Do you need to approve a swap before it counts?\", \"options\": [{\"id\": \"instant\", \"label\": \"As soon as someone takes it\", \"consequence\": \"First come, first served; you''re told and can undo it\", \"prunes\": []}, {\"id\": \"manager\", \"label\": \"Once you approve it\", \"consequence\": \"You control cover and hours, but swaps wait for you\", \"prunes\": []}], \"recommend\": \"manager\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"approve\", \"swap\", \"manager\"], \"requires\": []}, {\"id\": \"rota.source\", \"title\": \"The rota is entered by\", \"kind\": \"choice\", \"question\": \"How should each week''s rota get in?\", \"options\": [{\"id\": \"editor\", \"label\": \"Typing it in or copying last week\", \"consequence\": \"One up-to-date rota replaces your current one\", \"prunes\": []}, {\"id\": \"import\", \"label\": \"Uploading your spreadsheet\", \"consequence\": \"Keeps your routine, but the two copies can drift apart\", \"prunes\": []}], \"recommend\": \"editor\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"rota\", \"import\", \"week\"], \"requires\": []}, {\"id\": \"rota.eligibility\", \"title\": \"A shift can be taken by\", \"kind\": \"choice\", \"question\": \"Can anyone cover any shift?\", \"options\": [{\"id\": \"anyone\", \"label\": \"Anyone not already working then\", \"consequence\": \"Simple, but you watch skills and hours yourself\", \"prunes\": []}, {\"id\": \"role\", \"label\": \"Only staff trained for that role\", \"consequence\": \"Protects kitchen and keyholder cover; you keep roles updated\", \"prunes\": []}], \"recommend\": \"anyone\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"role\", \"overlap\", \"hours\"], \"requires\": []}, {\"id\": \"rota.alerts\", \"title\": \"Staff hear about offers by\", \"kind\": \"choice\", \"question\": \"How do staff find out that a shift is on offer?\", \"options\": [{\"id\": \"link\", \"label\": \"A link shared in the group chat\", \"consequence\": \"Free, but the person offering has to post it\", \"prunes\": []}, {\"id\": \"email\", \"label\": \"Automatic email\", \"consequence\": \"Cheap, but easy to miss\", \"prunes\": []}, {\"id\": \"sms\", \"label\": \"Automatic text\", \"consequence\": \"Hard to miss, but needs a paid account\", \"prunes\": []}], \"recommend\": \"link\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"notify\", \"share\", \"sms\"], \"requires\": []}], \"stated\": [{\"id\": \"assignment.handover\", \"span\": \"offer up a shift and someone else can take it\", \"options\": [\"accepted\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=13685567870874f2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [{\"id\": \"project.stage\", \"span\": \"I manage a cafe with 14 staff\", \"options\": [\"personal\"]}], \"dropped\": [{\"id\": \"project.platform\", \"reason\": \"Repeats rota.form\"}, {\"id\": \"booking.zone\", \"reason\": \"One cafe, in one time zone\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=47dd4b5730ed0f79
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=8d94fde3c7c9e49f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build a managed tool, costing under 10 dollars a month, where the cafe''s 14 staff can see the rota, offer up a shift and take someone else''s.\", \"constraints\": [\"it has to be easy to keep running\"]}"},"finish_reason":"stop"}]}'
