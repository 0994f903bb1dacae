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
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\",\"login\",\"notify\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"shift\",\"rota\",\"swap\",\"staff\",\"manager\",\"offer\"],\"decisions\":[{\"id\":\"rota.hosting\",\"title\":\"It runs as\",\"kind\":\"choice\",\"question\":\"Would you rather have a small hosted website or something built on a Google Sheet?\",\"options\":[{\"id\":\"hosted\",\"label\":\"A website on managed hosting\",\"consequence\":\"Easy on phones; small monthly bill and occasional upkeep\",\"prunes\":[]},{\"id\":\"sheet\",\"label\":\"A Google Sheet with a swap page\",\"consequence\":\"Free with little upkeep, but plainer and slower\",\"prunes\":[]}],\"recommend\":\"hosted\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Running it\",\"why\":\"It sets your cost and upkeep, and switching means rebuilding.\",\"terms\":[\"deploy\",\"hosting\",\"sheet\"],\"requires\":[]},{\"id\":\"swap.approval\",\"title\":\"A swap is final\",\"kind\":\"choice\",\"question\":\"Do you need to approve each swap?\",\"options\":[{\"id\":\"approved\",\"label\":\"Once you approve it\",\"consequence\":\"You control cover and hours, but swaps wait for you\",\"prunes\":[]},{\"id\":\"instant\",\"label\":\"As soon as someone takes it\",\"consequence\":\"The rota updates itself and you are told\",\"prunes\":[]}],\"recommend\":\"instant\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"approve\",\"manager\"],\"requires\":[]},{\"id\":\"rota.entry\",\"title\":\"The rota is entered by\",\"kind\":\"choice\",\"question\":\"How will you put in each week''s rota?\",\"options\":[{\"id\":\"editor\",\"label\":\"Copying last week and editing it\",\"consequence\":\"One place always holds the current rota\",\"prunes\":[]},{\"id\":\"import\",\"label\":\"Uploading a spreadsheet\",\"consequence\":\"Familiar, but uploading again can clash with swaps\",\"prunes\":[]}],\"recommend\":\"editor\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"rota\",\"week\",\"import\"],\"requires\":[]},{\"id\":\"swap.eligibility\",\"title\":\"A shift can be taken by\",\"kind\":\"choice\",\"question\":\"Can anyone take any shift?\",\"options\":[{\"id\":\"anyone\",\"label\":\"Anyone not already working then\",\"consequence\":\"Simple, but skills are not checked\",\"prunes\":[]},{\"id\":\"role\",\"label\":\"Only staff trained for that job\",\"consequence\":\"Keeps the right cover; you maintain everyone''s roles\",\"prunes\":[]}],\"recommend\":\"anyone\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"shift\",\"overlap\"],\"requires\":[]},{\"id\":\"swap.unclaimed\",\"title\":\"A shift nobody takes\",\"kind\":\"choice\",\"question\":\"Who is responsible for an offered shift that nobody takes?\",\"options\":[{\"id\":\"owner\",\"label\":\"Stays with whoever offered it\",\"consequence\":\"Every shift always has a name on it\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"Comes to you to fill\",\"consequence\":\"Staff are released, and you find cover\",\"prunes\":[]}],\"recommend\":\"owner\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"offer\",\"unclaimed\",\"shift\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b0c868654165ae14
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Repeats rota.hosting\"},{\"id\":\"project.accounts\",\"reason\":\"Covered by the login decisions\"}],\"precedent\":\"\",\"terms\":[\"rota\",\"shift\",\"swap\",\"staff\",\"manager\"],\"decisions\":[{\"id\":\"swap.exchange\",\"title\":\"A swap is\",\"kind\":\"choice\",\"question\":\"Does someone simply take a shift, or give one back in return?\",\"options\":[{\"id\":\"handover\",\"label\":\"A one-way handover\",\"consequence\":\"Simple, but people''s weekly hours change\",\"prunes\":[]},{\"id\":\"trade\",\"label\":\"A handover or a trade\",\"consequence\":\"Hours can stay level, but both must agree\",\"prunes\":[]}],\"recommend\":\"handover\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"offer\",\"claim\"],\"requires\":[]},{\"id\":\"swap.hours\",\"title\":\"If taking a shift means too many hours\",\"kind\":\"choice\",\"question\":\"What happens if a shift would put someone over their weekly hours?\",\"options\":[{\"id\":\"warn\",\"label\":\"It is allowed, and you are warned\",\"consequence\":\"The shift gets covered, but may cost overtime\",\"prunes\":[]},{\"id\":\"block\",\"label\":\"It is refused\",\"consequence\":\"You set a weekly limit for each person\",\"prunes\":[]}],\"recommend\":\"warn\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"hours\",\"overtime\",\"limit\"],\"requires\":[]}],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I manage a cafe with 14 staff\",\"options\":[\"personal\"]},{\"id\":\"swap.exchange\",\"span\":\"offer up a shift and someone else can take it\",\"options\":[\"handover\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=187ff8717e6ee358
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Repeats rota.hosting\"},{\"id\":\"project.accounts\",\"reason\":\"Covered by the login decisions\"},{\"id\":\"notify.events\",\"reason\":\"The events are plainly shifts offered and taken\"}],\"precedent\":\"\",\"terms\":[\"rota\",\"shift\",\"swap\",\"staff\",\"manager\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=7525766a15d931ac
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Repeats rota.hosting\"},{\"id\":\"project.accounts\",\"reason\":\"Covered by the login decisions\"},{\"id\":\"login.signup\",\"reason\":\"For 14 known staff; open sign-up makes no sense\"},{\"id\":\"notify.events\",\"reason\":\"The events are plainly shifts offered and taken\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3a158c7154254def
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"hosted\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
