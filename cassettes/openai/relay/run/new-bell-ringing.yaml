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
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"method\",\"place_notation\",\"row\",\"bell\",\"stage\",\"blue_line\",\"audio\",\"strike\"],\"decisions\":[{\"id\":\"ringing.platform\",\"title\":\"It runs as\",\"kind\":\"choice\",\"question\":\"What will you and the learners run it on?\",\"options\":[{\"id\":\"browser\",\"label\":\"A web page, with no accounts\",\"consequence\":\"Easy to share, with bells timed by the audio clock\",\"prunes\":[]},{\"id\":\"desktop\",\"label\":\"A desktop app\",\"consequence\":\"More control of audio delay, but each learner installs it\",\"prunes\":[]}],\"recommend\":\"browser\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"AudioContext\",\"browser\",\"desktop\"],\"requires\":[]},{\"id\":\"ringing.calls\",\"title\":\"Practice covers\",\"kind\":\"choice\",\"question\":\"Do you want only plain courses, or bobs and singles too?\",\"options\":[{\"id\":\"plain\",\"label\":\"Plain courses\",\"consequence\":\"Place notation alone is enough to add a method\",\"prunes\":[]},{\"id\":\"touches\",\"label\":\"Touches with bobs and singles\",\"consequence\":\"Closer to tower ringing; each method needs its calls defined\",\"prunes\":[]}],\"recommend\":\"plain\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"bob\",\"single\",\"lead\",\"touch\"],\"requires\":[]},{\"id\":\"ringing.rhythm\",\"title\":\"The rhythm has\",\"kind\":\"choice\",\"question\":\"Should there be the usual gap before each handstroke?\",\"options\":[{\"id\":\"open\",\"label\":\"A one-beat handstroke gap\",\"consequence\":\"Matches most towers, with adjustable speed\",\"prunes\":[]},{\"id\":\"closed\",\"label\":\"No gap\",\"consequence\":\"Cartwheel ringing, with every blow equally spaced\",\"prunes\":[]}],\"recommend\":\"open\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"handstroke\",\"gap\",\"peal_speed\"],\"requires\":[]},{\"id\":\"ringing.stages\",\"title\":\"Number of bells\",\"kind\":\"choice\",\"question\":\"Which stages should it handle?\",\"options\":[{\"id\":\"twelve\",\"label\":\"Four to twelve, with optional cover\",\"consequence\":\"Handles most methods, with a tenor behind on odd stages\",\"prunes\":[]},{\"id\":\"six\",\"label\":\"Doubles and Minor\",\"consequence\":\"Simpler, but rejects Triples and above\",\"prunes\":[]}],\"recommend\":\"twelve\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stage\",\"cover\",\"tenor\"],\"requires\":[]},{\"id\":\"ringing.mistakes\",\"title\":\"When you miss a blow, the other bells\",\"kind\":\"choice\",\"question\":\"Do the other bells carry on or wait when you hesitate?\",\"options\":[{\"id\":\"steady\",\"label\":\"Carry on evenly\",\"consequence\":\"The rhythm holds and the miss is marked afterwards\",\"prunes\":[]},{\"id\":\"wait\",\"label\":\"Can wait, in a learner mode\",\"consequence\":\"Helps beginners, but those runs have no timing score\",\"prunes\":[]}],\"recommend\":\"steady\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scheduler\",\"strike\",\"miss\"],\"requires\":[]},{\"id\":\"ringing.latency\",\"title\":\"Sound and keyboard delay is\",\"kind\":\"choice\",\"question\":\"How should scoring allow for device delay?\",\"options\":[{\"id\":\"calibrate\",\"label\":\"Measured by a tap-along test\",\"consequence\":\"Fairer scores after a short setup on each device\",\"prunes\":[]},{\"id\":\"estimate\",\"label\":\"Estimated by the device\",\"consequence\":\"No setup, but wireless headphones may score you late\",\"prunes\":[]}],\"recommend\":\"calibrate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"latency\",\"offset\",\"calibration\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=189e0ca8c34af049
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"It''s just for me and maybe a couple of learners at our tower.\",\"options\":[\"personal\"]}],\"dropped\":[{\"id\":\"ringing.platform\",\"reason\":\"Repeats project.platform\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=416501d0c6a6c469
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"How finished should this first practice aid be?\",\"why\":\"It decides whether saving methods and public hosting get built.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A quick prototype\",\"consequence\":\"Try practice mode on sample methods; easy to throw away\"},{\"id\":\"personal\",\"label\":\"A tool for you and your learners\",\"consequence\":\"Keeps the methods you type in; no public sign-up\"},{\"id\":\"product\",\"label\":\"A product for any ringer\",\"consequence\":\"Accounts, testing and hosting from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Platform\",\"text\":\"Where will you and the learners practise?\",\"why\":\"Switching later means rebuilding the sound, timing and blue line drawing.\",\"options\":[{\"id\":\"web\",\"label\":\"In a web browser\",\"consequence\":\"Learners open a link, with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone app\",\"consequence\":\"Tap the screen to strike; needs app store accounts\"},{\"id\":\"local\",\"label\":\"In a program on your computer\",\"consequence\":\"Works without internet; each learner installs a copy\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=eff7168cb0d2fc60
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e939ffef05950d0c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=b2391a4aed6a68cf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a browser-based bell-ringing practice aid that turns place notation into rows and a blue line for a chosen bell, rings the other bells while I strike mine with a key, and then shows where I was early, late or in the wrong place.\",\"constraints\":[\"Start with Plain Bob and Grandsire, but I want to type in others.\",\"The rhythm has to be really even or it''s worse than useless.\"]}\n"},"finish_reason":"stop"}]}'
