---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=416501d0c6a6c469
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"How finished should this first practice aid be?\",\"why\":\"It decides whether saving methods and public hosting get built.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A quick prototype\",\"consequence\":\"Try practice mode on sample methods; easy to throw away\"},{\"id\":\"personal\",\"label\":\"A tool for you and your learners\",\"consequence\":\"Keeps the methods you type in; no public sign-up\"},{\"id\":\"product\",\"label\":\"A product for any ringer\",\"consequence\":\"Accounts, testing and hosting from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Platform\",\"text\":\"Where will you and the learners practise?\",\"why\":\"Switching later means rebuilding the sound, timing and blue line drawing.\",\"options\":[{\"id\":\"web\",\"label\":\"In a web browser\",\"consequence\":\"Learners open a link, with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone app\",\"consequence\":\"Tap the screen to strike; needs app store accounts\"},{\"id\":\"local\",\"label\":\"In a program on your computer\",\"consequence\":\"Works without internet; each learner installs a copy\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=eff7168cb0d2fc60
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e939ffef05950d0c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=db4b98face74b01a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"method\",\"notation\",\"row\",\"bell\",\"stage\",\"blueline\",\"strike\",\"audio\"],\"decisions\":[{\"id\":\"ringing.calls\",\"title\":\"Practice covers\",\"kind\":\"choice\",\"question\":\"Do you want plain courses only, or touches with bobs and singles too?\",\"options\":[{\"id\":\"plain\",\"label\":\"Plain courses\",\"consequence\":\"Enough to learn the line; calls can follow later\",\"prunes\":[]},{\"id\":\"touches\",\"label\":\"Bobs and singles too\",\"consequence\":\"Closer to practice night; each method needs its calls entered\",\"prunes\":[]}],\"recommend\":\"plain\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"bob\",\"single\",\"touch\",\"course\"],\"requires\":[]},{\"id\":\"practice.mistakes\",\"title\":\"When you miss your place\",\"kind\":\"choice\",\"question\":\"Should the other bells carry on or wait when you hesitate?\",\"options\":[{\"id\":\"steady\",\"label\":\"The others keep strict time\",\"consequence\":\"The rhythm stays even; mistakes are shown afterwards\",\"prunes\":[]},{\"id\":\"wait\",\"label\":\"The others wait\",\"consequence\":\"Easier for learners, but the rhythm breaks\",\"prunes\":[]}],\"recommend\":\"steady\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scheduler\",\"missed\",\"strike\"],\"requires\":[]},{\"id\":\"ringing.gap\",\"title\":\"Handstroke gap\",\"kind\":\"choice\",\"question\":\"Should there be a pause before each handstroke lead?\",\"options\":[{\"id\":\"open\",\"label\":\"One beat, adjustable\",\"consequence\":\"Sounds like most towers; marking allows for the gap\",\"prunes\":[]},{\"id\":\"closed\",\"label\":\"None\",\"consequence\":\"Cartwheel ringing, with every blow equally spaced\",\"prunes\":[]}],\"recommend\":\"open\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"handstroke\",\"gap\",\"tempo\"],\"requires\":[]},{\"id\":\"ringing.stages\",\"title\":\"Number of bells\",\"kind\":\"choice\",\"question\":\"Which stages do you need?\",\"options\":[{\"id\":\"twelve\",\"label\":\"Minimus to Maximus\",\"consequence\":\"Four to twelve bells, with optional tenor cover on odd stages\",\"prunes\":[]},{\"id\":\"six\",\"label\":\"Doubles and Minor\",\"consequence\":\"Six bells with Doubles covered; larger methods are refused\",\"prunes\":[]}],\"recommend\":\"twelve\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stage\",\"tenor\",\"cover\"],\"requires\":[]},{\"id\":\"practice.latency\",\"title\":\"Sound and keyboard delay\",\"kind\":\"choice\",\"question\":\"How should the marking allow for delay in your speakers and keyboard?\",\"options\":[{\"id\":\"calibrate\",\"label\":\"A short tap-along setup\",\"consequence\":\"Done once per device, so early and late are trustworthy\",\"prunes\":[]},{\"id\":\"automatic\",\"label\":\"An automatic estimate\",\"consequence\":\"No setup, but wireless headphones may skew results\",\"prunes\":[]}],\"recommend\":\"calibrate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"latency\",\"calibration\",\"offset\"],\"requires\":[]},{\"id\":\"practice.display\",\"title\":\"While ringing you see\",\"kind\":\"choice\",\"question\":\"What should the screen show during practice?\",\"options\":[{\"id\":\"line\",\"label\":\"A blue line you can hide\",\"consequence\":\"Follow along first, then test your memory\",\"prunes\":[]},{\"id\":\"ropes\",\"label\":\"Moving ropes\",\"consequence\":\"Trains ropesight too, but takes more building\",\"prunes\":[]}],\"recommend\":\"line\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"blueline\",\"rope\",\"hint\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=70378a110a8e37c3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [{\"id\": \"project.stage\", \"span\": \"It''s just for me and maybe a couple of learners at our tower.\", \"options\": [\"personal\"]}], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=97a76ad453449494
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build a bell-ringing practice aid for a laptop browser that works out the rows and blue line from place notation, lets the user ring their bell by key press, and then shows their striking errors.\", \"constraints\": [\"The rhythm has to be really even or it''s worse than useless.\"]}"},"finish_reason":"stop"}]}'
