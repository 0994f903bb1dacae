---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=24891f763dec8578
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\",\"login\",\"notify\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"shift\",\"rota\",\"staff\",\"swap\",\"offer\",\"claim\",\"manager\"],\"decisions\":[{\"id\":\"rota.running\",\"title\":\"It is kept running on\",\"kind\":\"choice\",\"question\":\"Where should this live so that you have almost nothing to maintain?\",\"options\":[{\"id\":\"hosted\",\"label\":\"A managed website\",\"consequence\":\"Staff open a link on their phones; small monthly fee\",\"prunes\":[]},{\"id\":\"sheet\",\"label\":\"A Google Sheet with a simple page\",\"consequence\":\"Free and familiar, but clunkier and easier to break\",\"prunes\":[]}],\"recommend\":\"hosted\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Running it\",\"why\":\"It sets your cost and upkeep, and switching means rebuilding.\",\"terms\":[\"deploy\",\"hosting\",\"spreadsheet\"],\"requires\":[]},{\"id\":\"swap.approval\",\"title\":\"A taken shift is final\",\"kind\":\"choice\",\"question\":\"Do you need to approve a swap before the rota changes?\",\"options\":[{\"id\":\"instant\",\"label\":\"Straight away\",\"consequence\":\"First taker gets it; you are told and can undo\",\"prunes\":[]},{\"id\":\"approved\",\"label\":\"Once you approve\",\"consequence\":\"You control cover and hours, but swaps wait for you\",\"prunes\":[]}],\"recommend\":\"approved\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"approve\",\"swap\",\"manager\"],\"requires\":[]},{\"id\":\"rota.source\",\"title\":\"The rota gets in by\",\"kind\":\"choice\",\"question\":\"How do you want to put in each week''s rota?\",\"options\":[{\"id\":\"app\",\"label\":\"Building it in the app\",\"consequence\":\"Copy last week and adjust; only one rota to maintain\",\"prunes\":[]},{\"id\":\"upload\",\"label\":\"Uploading a spreadsheet\",\"consequence\":\"Keep planning in a sheet, which will miss later swaps\",\"prunes\":[]}],\"recommend\":\"app\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"rota\",\"import\",\"week\"],\"requires\":[]},{\"id\":\"swap.eligibility\",\"title\":\"A shift can be taken by\",\"kind\":\"choice\",\"question\":\"Can anyone take any shift, or do some need a particular role?\",\"options\":[{\"id\":\"anyone\",\"label\":\"Anyone not already working then\",\"consequence\":\"Simple; you keep an eye on skills and hours\",\"prunes\":[]},{\"id\":\"role\",\"label\":\"Only staff with the right role\",\"consequence\":\"Protects kitchen and keyholder cover; you maintain the roles\",\"prunes\":[]}],\"recommend\":\"anyone\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"overlap\",\"hours\"],\"requires\":[]},{\"id\":\"swap.unclaimed\",\"title\":\"If nobody takes a shift\",\"kind\":\"choice\",\"question\":\"Who is responsible for an offered shift that nobody takes?\",\"options\":[{\"id\":\"owner\",\"label\":\"The person who offered it\",\"consequence\":\"It stays theirs and is flagged as it nears\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"You find cover\",\"consequence\":\"They are released and it shows as unfilled\",\"prunes\":[]}],\"recommend\":\"owner\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"offer\",\"unclaimed\",\"cutoff\"],\"requires\":[]}],\"stated\":[{\"id\":\"assignment.handover\",\"span\":\"offer up a shift and someone else can take it\",\"options\":[\"accepted\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=bb7eadd17afbc44d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"login.data\",\"reason\":\"A new tool has no existing data\"},{\"id\":\"project.platform\",\"reason\":\"Covered by rota.running\"}],\"precedent\":\"\",\"terms\":[],\"decisions\":[{\"id\":\"swap.kind\",\"title\":\"A swap is\",\"kind\":\"choice\",\"question\":\"Is offering a shift a simple handover, or can staff ask for one in return?\",\"options\":[{\"id\":\"handover\",\"label\":\"A one-way handover\",\"consequence\":\"A trade is two separate offers\",\"prunes\":[]},{\"id\":\"trade\",\"label\":\"A handover or a linked trade\",\"consequence\":\"Both shifts change together, with more steps\",\"prunes\":[]}],\"recommend\":\"handover\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"offer\",\"trade\"],\"requires\":[]}],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I manage a cafe with 14 staff\",\"options\":[\"personal\"]},{\"id\":\"swap.kind\",\"span\":\"offer up a shift and someone else can take it\",\"options\":[\"handover\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=a0b3dd866150b5dc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"login.data\",\"reason\":\"No existing data in a new tool\"},{\"id\":\"project.platform\",\"reason\":\"Repeats rota.running\"}],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=3285e0dd963790c2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"rota.running covers it; both of its options are web pages\"},{\"id\":\"login.signup\",\"reason\":\"A known group of 14 staff; public sign-up makes no sense\"},{\"id\":\"login.data\",\"reason\":\"New project with no existing data\"},{\"id\":\"notify.events\",\"reason\":\"The events are plainly shifts being offered and taken\"},{\"id\":\"project.accounts\",\"reason\":\"Repeats login.method\"}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=78aab9ecfc7732a7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"link\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
