---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=78aab9ecfc7732a7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"link\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=aa77019e2123cef1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\",\"login\",\"notify\"],\"dropped\":[{\"id\":\"admin.private\",\"reason\":\"Only names and shifts, which the manager already sees\"}],\"precedent\":\"\",\"terms\":[\"rota\",\"shift\",\"swap\",\"staff\",\"offer\",\"claim\",\"manager\"],\"decisions\":[{\"id\":\"rota.form\",\"title\":\"The rota runs as\",\"kind\":\"choice\",\"question\":\"Do you want your own small website, something built on a Google Sheet, or help setting up a ready-made rota app?\",\"options\":[{\"id\":\"hosted\",\"label\":\"Your own website, hosted for you\",\"consequence\":\"Easy on phones; small monthly bill and occasional technical help\",\"prunes\":[]},{\"id\":\"sheet\",\"label\":\"A phone page backed by a Google Sheet\",\"consequence\":\"Free, no server to look after, but plainer and slower\",\"prunes\":[]},{\"id\":\"ready_made\",\"label\":\"A ready-made rota app\",\"consequence\":\"The supplier maintains it; their rules and possibly a subscription\",\"prunes\":[]}],\"recommend\":\"sheet\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"How it runs\",\"why\":\"It sets your cost and upkeep, and switching means starting again.\",\"terms\":[\"hosting\",\"deploy\",\"spreadsheet\"],\"requires\":[]},{\"id\":\"swap.approval\",\"title\":\"A swap is final\",\"kind\":\"choice\",\"question\":\"When someone takes a shift, is it theirs straight away or do you approve it first?\",\"options\":[{\"id\":\"instant\",\"label\":\"Straight away\",\"consequence\":\"First to take it gets it; you can reverse it\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"Once you approve\",\"consequence\":\"You control cover, but every swap waits on you\",\"prunes\":[]}],\"recommend\":\"instant\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"approve\",\"pending\"],\"requires\":[]},{\"id\":\"rota.entry\",\"title\":\"The rota gets in by\",\"kind\":\"choice\",\"question\":\"How do you want to put in each week''s rota?\",\"options\":[{\"id\":\"copy_week\",\"label\":\"Copying last week and adjusting it\",\"consequence\":\"Quick each week; replaces however you make it now\",\"prunes\":[]},{\"id\":\"import\",\"label\":\"Pasting in your own spreadsheet\",\"consequence\":\"Keeps your routine, but the layout must stay the same\",\"prunes\":[]}],\"recommend\":\"copy_week\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"rota\",\"week\",\"import\"],\"requires\":[]},{\"id\":\"swap.eligibility\",\"title\":\"A shift can be taken by\",\"kind\":\"choice\",\"question\":\"Can anyone take any shift, or do some need a particular person, such as a cook or keyholder?\",\"options\":[{\"id\":\"anyone\",\"label\":\"Anyone not already working then\",\"consequence\":\"Simple, but skills and overtime go unchecked\",\"prunes\":[]},{\"id\":\"role\",\"label\":\"Only free staff who can do that job\",\"consequence\":\"Keeps the right cover; you list who does what\",\"prunes\":[]}],\"recommend\":\"anyone\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"shift\",\"overlap\"],\"requires\":[]},{\"id\":\"swap.kind\",\"title\":\"Swapping means\",\"kind\":\"choice\",\"question\":\"Do staff only hand a shift over, or can they also ask for one in return?\",\"options\":[{\"id\":\"handover\",\"label\":\"Handing over a whole shift\",\"consequence\":\"Simplest; a trade is two separate handovers\",\"prunes\":[]},{\"id\":\"trade\",\"label\":\"Handovers and shift-for-shift trades\",\"consequence\":\"People keep their hours, but both must agree\",\"prunes\":[]}],\"recommend\":\"handover\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"offer\",\"trade\"],\"requires\":[]},{\"id\":\"swap.unclaimed\",\"title\":\"If nobody takes a shift\",\"kind\":\"choice\",\"question\":\"Who is responsible for an offered shift that nobody takes?\",\"options\":[{\"id\":\"owner\",\"label\":\"It stays with whoever offered it\",\"consequence\":\"Every shift has someone; you see those still on offer\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"It comes to you to fill\",\"consequence\":\"They are let off and you find cover\",\"prunes\":[]}],\"recommend\":\"owner\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"offer\",\"unclaimed\",\"cutoff\"],\"requires\":[]}],\"stated\":[{\"id\":\"swap.kind\",\"span\":\"offer up a shift and someone else can take it\",\"options\":[\"handover\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=35b3d4902bb79938
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Already covered by rota.form\"},{\"id\":\"login.data\",\"reason\":\"New tool with no existing data\"},{\"id\":\"project.accounts\",\"reason\":\"Covered by the sign-in decisions\"},{\"id\":\"notify.events\",\"reason\":\"Shift offers and swaps are plainly the events\"}],\"precedent\":\"\",\"terms\":[\"rota\",\"shift\",\"swap\",\"staff\",\"offer\"],\"decisions\":[{\"id\":\"staff.leavers\",\"title\":\"When someone leaves\",\"kind\":\"choice\",\"question\":\"What happens to a leaver''s upcoming shifts once you switch off their access?\",\"options\":[{\"id\":\"reassign\",\"label\":\"Their shifts are flagged for you to fill\",\"consequence\":\"You choose the cover; past rotas stay as they were\",\"prunes\":[]},{\"id\":\"offer\",\"label\":\"Their shifts are offered to everyone\",\"consequence\":\"Less work for you, but some may go untaken\",\"prunes\":[]}],\"recommend\":\"reassign\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"staff\",\"deactivate\",\"shift\"],\"requires\":[]}],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I manage a cafe with 14 staff\",\"options\":[\"personal\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0b58a5aa527f283b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"rota.form already asks how it runs\"},{\"id\":\"login.data\",\"reason\":\"Nothing is stored yet\"},{\"id\":\"login.signup\",\"reason\":\"Fixed team of 14; open sign-up makes no sense\"},{\"id\":\"notify.events\",\"reason\":\"Offered and taken shifts are the only events\"}],\"precedent\":\"\",\"terms\":[\"shift\",\"rota\",\"staff\",\"swap\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=a9db3b5fdc2e9d43
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[{\"id\":\"project.platform\",\"reason\":\"Repeats rota.form\"},{\"id\":\"project.store\",\"reason\":\"Follows from rota.form\"},{\"id\":\"login.data\",\"reason\":\"No existing data to assign, and the rota is shared\"},{\"id\":\"timing.effects\",\"reason\":\"Covered by notify.events and admin.trail\"},{\"id\":\"login.signup\",\"reason\":\"Only 14 known staff; open sign-up makes no sense\"},{\"id\":\"notify.events\",\"reason\":\"The events are plainly shifts being offered and taken\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=961142c2dc37fcba
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
