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
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"shift\",\"rota\",\"staff\",\"swap\",\"offer\",\"claim\",\"manager\"],\"decisions\":[{\"id\":\"rota.source\",\"title\":\"The rota is made in\",\"kind\":\"choice\",\"question\":\"Where do you want to write the rota each week?\",\"options\":[{\"id\":\"app\",\"label\":\"The new tool\",\"consequence\":\"One up-to-date rota; copy last week and adjust\",\"prunes\":[]},{\"id\":\"sheet\",\"label\":\"A spreadsheet that the tool reads\",\"consequence\":\"Familiar, but edits can clash with agreed swaps\",\"prunes\":[]}],\"recommend\":\"app\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Rota\",\"why\":\"It decides your weekly routine and much of what gets built.\",\"terms\":[\"rota\",\"shift\",\"spreadsheet\",\"import\"],\"requires\":[]},{\"id\":\"swaps.approval\",\"title\":\"A taken shift is final\",\"kind\":\"choice\",\"question\":\"Do you need to approve a swap before the rota changes?\",\"options\":[{\"id\":\"instant\",\"label\":\"Straight away\",\"consequence\":\"First to claim gets it; you can reverse it\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"Once you approve\",\"consequence\":\"You control cover and hours, but swaps wait for you\",\"prunes\":[]}],\"recommend\":\"instant\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"swap\",\"approve\",\"manager\"],\"requires\":[]},{\"id\":\"swaps.eligibility\",\"title\":\"A shift can be taken by\",\"kind\":\"choice\",\"question\":\"Can anyone cover any shift?\",\"options\":[{\"id\":\"free\",\"label\":\"Anyone not already working then\",\"consequence\":\"Simple, but skills and weekly hours go unchecked\",\"prunes\":[]},{\"id\":\"role\",\"label\":\"Free staff with the right role\",\"consequence\":\"Protects kitchen and keyholder cover; you maintain the roles\",\"prunes\":[]}],\"recommend\":\"free\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"role\",\"overlap\",\"hours\"],\"requires\":[]},{\"id\":\"swaps.alerts\",\"title\":\"Staff hear about offers by\",\"kind\":\"choice\",\"question\":\"How should staff find out that a shift is on offer?\",\"options\":[{\"id\":\"link\",\"label\":\"A link shared in the group chat\",\"consequence\":\"Free, with nothing to maintain; someone must share it\",\"prunes\":[]},{\"id\":\"email\",\"label\":\"Email\",\"consequence\":\"Automatic, but easy to miss at short notice\",\"prunes\":[]},{\"id\":\"sms\",\"label\":\"Text message\",\"consequence\":\"Hard to miss, but needs a paid account\",\"prunes\":[]}],\"recommend\":\"link\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"share\",\"notify\",\"sms\",\"email\"],\"requires\":[]},{\"id\":\"staff.access\",\"title\":\"Staff get in with\",\"kind\":\"choice\",\"question\":\"How should staff sign in on their phones?\",\"options\":[{\"id\":\"link\",\"label\":\"A private link each\",\"consequence\":\"No passwords; you cancel the link when someone leaves\",\"prunes\":[]},{\"id\":\"password\",\"label\":\"Email and password\",\"consequence\":\"Harder to share by accident, but passwords get forgotten\",\"prunes\":[]}],\"recommend\":\"link\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"login\",\"token\",\"invite\"],\"requires\":[]},{\"id\":\"swaps.unclaimed\",\"title\":\"If nobody takes a shift\",\"kind\":\"choice\",\"question\":\"Who is responsible for an offered shift that nobody takes?\",\"options\":[{\"id\":\"owner\",\"label\":\"It stays with the original person\",\"consequence\":\"Every shift has someone; you see offers still open\",\"prunes\":[]},{\"id\":\"manager\",\"label\":\"It comes to you to fill\",\"consequence\":\"Staff are released, and you must find cover\",\"prunes\":[]}],\"recommend\":\"owner\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"offer\",\"unclaimed\",\"expire\"],\"requires\":[]}],\"stated\":[{\"id\":\"assignment.handover\",\"span\":\"offer up a shift and someone else can take it\",\"options\":[\"accepted\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=0524d7ca225d8f7a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I manage a cafe with 14 staff and shift swaps are chaos in the group chat. Make something where they can see the rota\",\"options\":[\"personal\"]}],\"dropped\":[{\"id\":\"project.accounts\",\"reason\":\"Repeats staff.access\"}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=3f29718a4ac42a07
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"Who is this first version of the rota for?\",\"why\":\"It decides whether staff can use it for real shifts straight away.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A demo for me to try\",\"consequence\":\"Made-up shifts on one computer; quick to change or discard\"},{\"id\":\"personal\",\"label\":\"Me and my 14 staff\",\"consequence\":\"Keeps your real rota and swaps; outsiders can''t sign up\"},{\"id\":\"product\",\"label\":\"Any cafe that signs up\",\"consequence\":\"A public service, with more to build and keep running\"}]},{\"id\":\"project.platform\",\"header\":\"Staff access\",\"text\":\"How should staff open the rota and swap shifts?\",\"why\":\"Changing this later means rebuilding almost everything.\",\"options\":[{\"id\":\"web\",\"label\":\"On a website\",\"consequence\":\"Opens on any phone or computer, with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone app\",\"consequence\":\"Staff install it; you need app store accounts\"},{\"id\":\"local\",\"label\":\"In a program on one computer\",\"consequence\":\"Nothing online; staff must use that computer to swap shifts\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=867cd1c82299580f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a tool where a cafe''s 14 staff can see the rota, offer up a shift and take a shift someone else has offered.\",\"constraints\":[\"it has to be easy to keep running\"]}"},"finish_reason":"stop"}]}'
