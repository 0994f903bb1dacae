---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=585a99698eff40d0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\",\"booking\",\"login\",\"notify\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"shift\",\"rota\",\"swap\",\"staff\",\"offer\",\"claim\",\"manager\"],\"decisions\":[{\"id\":\"rota.running\",\"title\":\"It runs as\",\"kind\":\"choice\",\"question\":\"Would you rather have a small website with a monthly bill, or something built on a Google Sheet?\",\"options\":[{\"id\":\"hosted\",\"label\":\"A small website, hosted for you\",\"consequence\":\"Easy on phones; small monthly bill and occasional upkeep\",\"prunes\":[]},{\"id\":\"sheet\",\"label\":\"A Google Sheet with a simple swap page\",\"consequence\":\"Free and little to maintain, but plainer and slower\",\"prunes\":[]}],\"recommend\":\"sheet\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Running it\",\"why\":\"This sets your cost and upkeep, and changing later means rebuilding.\",\"terms\":[\"hosting\",\"deploy\",\"spreadsheet\"],\"requires\":[]},{\"id\":\"swap.approval\",\"title\":\"A swap is final\",\"kind\":\"choice\",\"question\":\"Do you need to approve a swap before the rota changes?\",\"options\":[{\"id\":\"instant\",\"label\":\"As soon as someone takes it\",\"consequence\":\"No waiting; you are told and can undo it\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"Once you approve it\",\"consequence\":\"You stay in control, but every swap waits for you\",\"prunes\":[]}],\"recommend\":\"manager\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"approve\",\"pending\"],\"requires\":[]},{\"id\":\"rota.source\",\"title\":\"The rota gets in by\",\"kind\":\"choice\",\"question\":\"How do you want to put in each week''s rota?\",\"options\":[{\"id\":\"enter\",\"label\":\"Entering it here, copying last week\",\"consequence\":\"One rota to keep up; replaces your current one\",\"prunes\":[]},{\"id\":\"import\",\"label\":\"Bringing in your existing spreadsheet\",\"consequence\":\"Keeps your routine, but the two copies can disagree\",\"prunes\":[]}],\"recommend\":\"enter\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"rota\",\"week\",\"import\"],\"requires\":[]},{\"id\":\"swap.eligibility\",\"title\":\"A shift can be taken by\",\"kind\":\"choice\",\"question\":\"Can anyone cover any shift, or do some need a particular role?\",\"options\":[{\"id\":\"anyone\",\"label\":\"Anyone not already working then\",\"consequence\":\"Simple, but you check skills and hours yourself\",\"prunes\":[]},{\"id\":\"role\",\"label\":\"Only staff who can do that role\",\"consequence\":\"Kitchen and keyholder shifts stay covered; you list roles\",\"prunes\":[]}],\"recommend\":\"anyone\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"overlap\",\"hours\"],\"requires\":[]},{\"id\":\"swap.unclaimed\",\"title\":\"If nobody takes a shift\",\"kind\":\"choice\",\"question\":\"What happens to an offered shift that nobody takes?\",\"options\":[{\"id\":\"keeps\",\"label\":\"It stays with the original person\",\"consequence\":\"Every shift always has someone responsible\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"It comes to you to fill\",\"consequence\":\"Staff are released and you find cover\",\"prunes\":[]}],\"recommend\":\"keeps\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"offer\",\"unclaimed\",\"cutoff\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=eb8add4e74583ec5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"Is this first version a demo, for your staff to use, or for other cafes too?\",\"why\":\"It decides whether real shifts are saved and staff can start using it.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A demo of swapping a shift\",\"consequence\":\"Made-up shifts on one computer; quick to change\"},{\"id\":\"personal\",\"label\":\"For me and my staff\",\"consequence\":\"Keeps your real rota; the public can''t sign up\"},{\"id\":\"product\",\"label\":\"For other cafes too\",\"consequence\":\"Built for public use, with more to set up and run\"}]},{\"id\":\"project.platform\",\"header\":\"Where\",\"text\":\"How should staff open the rota?\",\"why\":\"Changing this later means building most of it again.\",\"options\":[{\"id\":\"web\",\"label\":\"From a website link\",\"consequence\":\"Works on any phone or computer, with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In an app they install\",\"consequence\":\"You need app store accounts and a phone to test on\"},{\"id\":\"local\",\"label\":\"In a program on one computer\",\"consequence\":\"The rota stays there; staff can''t swap from home\"}]},{\"id\":\"login.method\",\"header\":\"Sign-in\",\"text\":\"How should staff sign in to see the rota and swap shifts?\",\"why\":\"Changing it later means moving all 14 staff to a new sign-in.\",\"options\":[{\"id\":\"password\",\"label\":\"Email and password\",\"consequence\":\"Familiar, but forgotten passwords will need resetting\"},{\"id\":\"link\",\"label\":\"A link sent by email\",\"consequence\":\"No passwords to forget; the email has to arrive\"},{\"id\":\"provider\",\"label\":\"An account such as Google\",\"consequence\":\"No new passwords; everyone needs an account there\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=dee0bde5f3b9d268
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I manage a cafe with 14 staff and shift swaps are chaos in the group chat. Make something where they can see the rota\",\"options\":[\"personal\"]}],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Repeats rota.running, whose options are both on the web\"},{\"id\":\"login.signup\",\"reason\":\"Open sign-up makes no sense for 14 known staff\"},{\"id\":\"notify.events\",\"reason\":\"Shift offers and swaps are the only events\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=b84c9ed802cf76bc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"link\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=b5d4b2143d3f7588
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"hosted\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=0671e084ef833e87
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a managed shift-swap tool where a cafe''s 14 staff sign in by email link, see the rota, offer up shifts and take each other''s.\",\"constraints\":[\"it has to be easy to keep running\"]}\n"},"finish_reason":"stop"}]}'
