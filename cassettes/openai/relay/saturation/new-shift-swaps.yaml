---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6f76ae1a49730b6e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"project\", \"booking\"], \"dropped\": [{\"id\": \"messaging.existing\", \"reason\": \"The group chat is only background\"}, {\"id\": \"feature.other\", \"reason\": \"Both people opt in by offering and taking\"}, {\"id\": \"assignment.nobody\", \"reason\": \"Shifts are volunteered for, not automatically assigned\"}], \"precedent\": \"\", \"terms\": [\"shift\", \"rota\", \"staff\", \"swap\", \"offer\", \"manager\"], \"decisions\": [{\"id\": \"rota.form\", \"title\": \"Runs as\", \"kind\": \"choice\", \"question\": \"What would you be happiest keeping running?\", \"options\": [{\"id\": \"hosted\", \"label\": \"A small website for phones, hosted for you\", \"consequence\": \"Easiest for staff; one-time setup and possibly a monthly fee\", \"prunes\": []}, {\"id\": \"sheet\", \"label\": \"A Google Sheet with a swap form\", \"consequence\": \"Free and familiar, but clumsier on phones\", \"prunes\": [\"rota.access\"]}, {\"id\": \"existing\", \"label\": \"A ready-made rota app, with setup instructions\", \"consequence\": \"Someone else maintains it; may charge per person\", \"prunes\": [\"rota.access\", \"rota.alerts\"]}], \"recommend\": \"hosted\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Setup\", \"why\": \"This decides what gets built, its cost and your upkeep.\", \"terms\": [\"hosting\", \"deploy\", \"spreadsheet\"], \"requires\": []}, {\"id\": \"rota.approval\", \"title\": \"A swap is final\", \"kind\": \"choice\", \"question\": \"Do you need to approve a swap before it counts?\", \"options\": [{\"id\": \"instant\", \"label\": \"As soon as someone takes it\", \"consequence\": \"First come, first served; you''re told and can undo it\", \"prunes\": []}, {\"id\": \"manager\", \"label\": \"Once you approve it\", \"consequence\": \"You control cover and hours, but swaps wait for you\", \"prunes\": []}], \"recommend\": \"manager\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"approve\", \"swap\", \"manager\"], \"requires\": []}, {\"id\": \"rota.source\", \"title\": \"The rota is entered by\", \"kind\": \"choice\", \"question\": \"How should each week''s rota get in?\", \"options\": [{\"id\": \"editor\", \"label\": \"Typing it in or copying last week\", \"consequence\": \"One up-to-date rota replaces your current one\", \"prunes\": []}, {\"id\": \"import\", \"label\": \"Uploading your spreadsheet\", \"consequence\": \"Keeps your routine, but the two copies can drift apart\", \"prunes\": []}], \"recommend\": \"editor\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"rota\", \"import\", \"week\"], \"requires\": []}, {\"id\": \"rota.eligibility\", \"title\": \"A shift can be taken by\", \"kind\": \"choice\", \"question\": \"Can anyone cover any shift?\", \"options\": [{\"id\": \"anyone\", \"label\": \"Anyone not already working then\", \"consequence\": \"Simple, but you watch skills and hours yourself\", \"prunes\": []}, {\"id\": \"role\", \"label\": \"Only staff trained for that role\", \"consequence\": \"Protects kitchen and keyholder cover; you keep roles updated\", \"prunes\": []}], \"recommend\": \"anyone\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"role\", \"overlap\", \"hours\"], \"requires\": []}, {\"id\": \"rota.alerts\", \"title\": \"Staff hear about offers by\", \"kind\": \"choice\", \"question\": \"How do staff find out that a shift is on offer?\", \"options\": [{\"id\": \"link\", \"label\": \"A link shared in the group chat\", \"consequence\": \"Free, but the person offering has to post it\", \"prunes\": []}, {\"id\": \"email\", \"label\": \"Automatic email\", \"consequence\": \"Cheap, but easy to miss\", \"prunes\": []}, {\"id\": \"sms\", \"label\": \"Automatic text\", \"consequence\": \"Hard to miss, but needs a paid account\", \"prunes\": []}], \"recommend\": \"link\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"notify\", \"share\", \"sms\"], \"requires\": []}, {\"id\": \"rota.access\", \"title\": \"Staff get in with\", \"kind\": \"choice\", \"question\": \"How should staff identify themselves?\", \"options\": [{\"id\": \"link\", \"label\": \"A private link each\", \"consequence\": \"No passwords; you switch it off when someone leaves\", \"prunes\": []}, {\"id\": \"pin\", \"label\": \"Their name and a PIN\", \"consequence\": \"Works on shared devices; you reset forgotten PINs\", \"prunes\": []}], \"recommend\": \"link\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"login\", \"token\", \"pin\"], \"requires\": []}], \"stated\": [{\"id\": \"assignment.handover\", \"span\": \"offer up a shift and someone else can take it\", \"options\": [\"accepted\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=734b0a31bd3f9c31
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [], \"decisions\": [{\"id\": \"rota.unclaimed\", \"title\": \"A shift nobody takes\", \"kind\": \"choice\", \"question\": \"What happens when nobody takes an offered shift?\", \"options\": [{\"id\": \"keep\", \"label\": \"Stays with the original person\", \"consequence\": \"They must still work it; you see it flagged\", \"prunes\": []}, {\"id\": \"manager\", \"label\": \"Passes to you\", \"consequence\": \"They are released and you arrange cover\", \"prunes\": []}], \"recommend\": \"keep\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"shift\", \"offer\", \"unclaimed\"], \"requires\": []}], \"stated\": [{\"id\": \"project.stage\", \"span\": \"I manage a cafe with 14 staff\", \"options\": [\"personal\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1ecd11a5c40c5d67
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"shift\", \"rota\", \"staff\", \"swap\"], \"decisions\": [{\"id\": \"rota.budget\", \"title\": \"Running cost\", \"kind\": \"choice\", \"question\": \"Would you pay a small monthly fee to keep it running?\", \"options\": [{\"id\": \"paid\", \"label\": \"A small monthly fee\", \"consequence\": \"Stays online and backed up with little attention from you\", \"prunes\": []}, {\"id\": \"free\", \"label\": \"It must be free\", \"consequence\": \"Free plans can pause or change, needing occasional attention\", \"prunes\": []}], \"recommend\": \"paid\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"hosting\", \"deploy\"], \"requires\": [{\"id\": \"rota.form\", \"options\": [\"hosted\", \"existing\"]}]}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=17813947869e62e1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [], \"dropped\": [{\"id\": \"project.platform\", \"reason\": \"Repeats rota.form\"}, {\"id\": \"project.accounts\", \"reason\": \"Repeats rota.access\"}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=47dd4b5730ed0f79
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
