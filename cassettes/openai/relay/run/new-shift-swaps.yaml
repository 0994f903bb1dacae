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
        body: operation=expand&instruction=00033525ff2c5ac9&input=aa77019e2123cef1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[{\"id\":\"admin.private\",\"reason\":\"The manager needs to see all shifts; no private content\"},{\"id\":\"timing.effects\",\"reason\":\"No existing side effects; swap alerts are covered separately\"}],\"precedent\":\"\",\"terms\":[\"shift\",\"rota\",\"swap\",\"offer\",\"claim\",\"staff\",\"manager\"],\"decisions\":[{\"id\":\"rota.hosting\",\"title\":\"It runs as\",\"kind\":\"choice\",\"question\":\"How would you like to keep it running?\",\"options\":[{\"id\":\"hosted\",\"label\":\"A phone-friendly website, hosted for you\",\"consequence\":\"Small monthly bill, automatic backups, no server to look after\",\"prunes\":[]},{\"id\":\"sheet\",\"label\":\"A simple page on a Google Sheet\",\"consequence\":\"Free and familiar, but clunkier and easier to break\",\"prunes\":[]}],\"recommend\":\"hosted\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Running it\",\"why\":\"It sets your monthly cost and upkeep, and switching means rebuilding.\",\"terms\":[\"deploy\",\"hosting\",\"sheet\"],\"requires\":[]},{\"id\":\"swaps.approval\",\"title\":\"A taken shift changes hands\",\"kind\":\"choice\",\"question\":\"Do you need to approve a swap before it counts?\",\"options\":[{\"id\":\"approve\",\"label\":\"Once you approve it\",\"consequence\":\"It stays with the original person until you agree\",\"prunes\":[]},{\"id\":\"instant\",\"label\":\"Straight away, first come first served\",\"consequence\":\"You are told, and can undo it\",\"prunes\":[]}],\"recommend\":\"approve\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"approve\",\"pending\"],\"requires\":[]},{\"id\":\"rota.source\",\"title\":\"The rota is entered\",\"kind\":\"choice\",\"question\":\"How should each week''s rota get in?\",\"options\":[{\"id\":\"editor\",\"label\":\"By you in the app, copying last week\",\"consequence\":\"One rota that is always up to date\",\"prunes\":[]},{\"id\":\"spreadsheet\",\"label\":\"From your spreadsheet\",\"consequence\":\"Keeps your routine, but needs a fixed layout\",\"prunes\":[]}],\"recommend\":\"editor\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"rota\",\"week\",\"import\"],\"requires\":[]},{\"id\":\"swaps.eligibility\",\"title\":\"A shift can be taken by\",\"kind\":\"choice\",\"question\":\"Who may take an offered shift?\",\"options\":[{\"id\":\"free\",\"label\":\"Anyone not already working then\",\"consequence\":\"Simple; you keep an eye on skills and hours\",\"prunes\":[]},{\"id\":\"role\",\"label\":\"Only free staff trained for that job\",\"consequence\":\"Keeps the right cover; you record who does what\",\"prunes\":[]}],\"recommend\":\"free\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"overlap\",\"hours\"],\"requires\":[]},{\"id\":\"swaps.alerts\",\"title\":\"Staff hear about offers and swaps by\",\"kind\":\"choice\",\"question\":\"How should staff find out that a shift is offered or taken?\",\"options\":[{\"id\":\"chat\",\"label\":\"A link shared to the group chat\",\"consequence\":\"Free with no setup, but someone must tap share\",\"prunes\":[]},{\"id\":\"email\",\"label\":\"Email\",\"consequence\":\"Automatic and cheap, but easy to miss\",\"prunes\":[]},{\"id\":\"sms\",\"label\":\"Text message\",\"consequence\":\"Hard to miss, but each message costs money\",\"prunes\":[]}],\"recommend\":\"chat\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"notify\",\"email\",\"sms\",\"share\"],\"requires\":[]},{\"id\":\"staff.sign_in\",\"title\":\"Staff get in with\",\"kind\":\"choice\",\"question\":\"How should staff sign in?\",\"options\":[{\"id\":\"link\",\"label\":\"A private link from you\",\"consequence\":\"No passwords; switch it off when someone leaves\",\"prunes\":[]},{\"id\":\"pin\",\"label\":\"Their name and a PIN\",\"consequence\":\"Easy on shared devices; you reset forgotten PINs\",\"prunes\":[]}],\"recommend\":\"link\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"login\",\"invite\",\"token\",\"pin\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=ae4e0480b114829e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I manage a cafe with 14 staff\",\"options\":[\"personal\"]}],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Repeats rota.hosting\"},{\"id\":\"project.accounts\",\"reason\":\"Covered by staff.sign_in\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=7b1a6f9681790b64
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"hosted\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=0f8dd85610bbd889
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a tool where a cafe''s 14 staff can see the rota, offer up a shift and take someone else''s, running on something managed for under 10 dollars a month.\",\"constraints\":[\"it has to be easy to keep running\"]}\n"},"finish_reason":"stop"}]}'
