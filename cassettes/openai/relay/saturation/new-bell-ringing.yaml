---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e9c67bfcb938c404
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"method\",\"place_notation\",\"row\",\"bell\",\"blue_line\",\"audio\",\"strike\"],\"decisions\":[{\"id\":\"ringing.calls\",\"title\":\"Practice covers\",\"kind\":\"choice\",\"question\":\"Should practice include bobs and singles, or only plain courses?\",\"options\":[{\"id\":\"plain\",\"label\":\"Plain courses only\",\"consequence\":\"Place notation alone is enough to add a method\",\"prunes\":[]},{\"id\":\"calls\",\"label\":\"Touches with bobs and singles\",\"consequence\":\"Each method needs its calls defined and announced\",\"prunes\":[]}],\"recommend\":\"plain\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"bob\",\"single\",\"touch\",\"call\"],\"requires\":[]},{\"id\":\"ringing.stages\",\"title\":\"Number of bells\",\"kind\":\"choice\",\"question\":\"How many bells should it handle?\",\"options\":[{\"id\":\"eight\",\"label\":\"Up to eight, with optional cover\",\"consequence\":\"Doubles to Major, with a tenor behind on odd stages\",\"prunes\":[]},{\"id\":\"twelve\",\"label\":\"Up to twelve, with optional cover\",\"consequence\":\"Adds Caters to Maximus, with more sounds and symbols\",\"prunes\":[]}],\"recommend\":\"eight\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stage\",\"tenor\",\"cover\"],\"requires\":[]},{\"id\":\"ringing.mistakes\",\"title\":\"When you go wrong, the other bells\",\"kind\":\"choice\",\"question\":\"Should the other bells wait if you miss your place?\",\"options\":[{\"id\":\"steady\",\"label\":\"Keep ringing evenly\",\"consequence\":\"The rhythm holds, and mistakes show afterwards\",\"prunes\":[]},{\"id\":\"wait\",\"label\":\"Wait for you\",\"consequence\":\"Easier for learners, but breaks the rhythm\",\"prunes\":[]}],\"recommend\":\"steady\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"strike\",\"timing\",\"wait\"],\"requires\":[]},{\"id\":\"ringing.handstroke_gap\",\"title\":\"The rhythm has\",\"kind\":\"choice\",\"question\":\"Should there be a gap before each handstroke lead?\",\"options\":[{\"id\":\"open\",\"label\":\"A one-beat handstroke gap\",\"consequence\":\"Matches the way most towers ring\",\"prunes\":[]},{\"id\":\"closed\",\"label\":\"No gap\",\"consequence\":\"Every blow is equally spaced, as in cartwheeling\",\"prunes\":[]}],\"recommend\":\"open\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"handstroke\",\"gap\",\"peal_speed\"],\"requires\":[]}],\"stated\":[{\"id\":\"ringing.mistakes\",\"span\":\"The rhythm has to be really even or it''s worse than useless.\",\"options\":[\"steady\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=5a50dc92c13ac185
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"method\",\"place_notation\",\"bell\",\"audio\",\"strike\",\"latency\"],\"decisions\":[{\"id\":\"ringing.guidance\",\"title\":\"While you ring, the screen shows\",\"kind\":\"choice\",\"question\":\"Should the blue line be visible during practice?\",\"options\":[{\"id\":\"optional\",\"label\":\"The blue line, which you can hide\",\"consequence\":\"Follow it at first, then ring from memory\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No line until afterwards\",\"consequence\":\"You ring by ear and memory alone\",\"prunes\":[]}],\"recommend\":\"optional\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"blue_line\",\"practice\",\"display\"],\"requires\":[]}],\"stated\":[{\"id\":\"project.stage\",\"span\":\"It''s just for me and maybe a couple of learners at our tower.\",\"options\":[\"personal\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=aab58b26b6d880db
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[{\"id\":\"ringing.own_bell\",\"title\":\"Your own bell sounds\",\"kind\":\"choice\",\"question\":\"Should your bell sound on the key press or after a rope-like delay?\",\"options\":[{\"id\":\"press\",\"label\":\"On the key press\",\"consequence\":\"You hear your error at once; scoring allows for audio lag\",\"prunes\":[]},{\"id\":\"delay\",\"label\":\"After a rope-like delay\",\"consequence\":\"Closer to the tower, but you must press ahead\",\"prunes\":[]}],\"recommend\":\"press\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"keydown\",\"latency\",\"strike\"],\"requires\":[]},{\"id\":\"ringing.cover\",\"title\":\"Odd-bell methods are rung\",\"kind\":\"choice\",\"question\":\"Should Doubles and Triples have a covering tenor?\",\"options\":[{\"id\":\"cover\",\"label\":\"With a cover you can turn off\",\"consequence\":\"Matches the usual tower rhythm\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"With working bells only\",\"consequence\":\"Simpler, but no tenor to lead off\",\"prunes\":[]}],\"recommend\":\"cover\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tenor\",\"cover\",\"stage\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c15a0d12bcf6a4be
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"It''s just for me and maybe a couple of learners at our tower.\",\"options\":[\"personal\"]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=68cd00ed1f29aaea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e872d48130992a05
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
