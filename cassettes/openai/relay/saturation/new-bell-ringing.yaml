---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=68cd00ed1f29aaea
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e872d48130992a05
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=db4b98face74b01a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"method\",\"notation\",\"row\",\"bell\",\"stage\",\"blueline\",\"strike\",\"AudioContext\"],\"decisions\":[{\"id\":\"ringing.calls\",\"title\":\"Practice covers\",\"kind\":\"choice\",\"question\":\"Do you want plain courses only, or touches with bobs and singles too?\",\"options\":[{\"id\":\"plain\",\"label\":\"Plain courses\",\"consequence\":\"Learn the line first; calls can be added later\",\"prunes\":[]},{\"id\":\"touches\",\"label\":\"Bobs and singles too\",\"consequence\":\"Calls are announced; each typed method needs its calls defined\",\"prunes\":[]}],\"recommend\":\"plain\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"bob\",\"single\",\"touch\",\"course\"],\"requires\":[]},{\"id\":\"ringing.stages\",\"title\":\"Number of bells\",\"kind\":\"choice\",\"question\":\"How many bells should it handle, and does a tenor cover odd stages?\",\"options\":[{\"id\":\"twelve\",\"label\":\"4 to 12, optional cover\",\"consequence\":\"Starts on Doubles with tenor behind; suits most towers\",\"prunes\":[]},{\"id\":\"eight\",\"label\":\"5 to 8, odd stages always covered\",\"consequence\":\"Fewer settings, but no Caters or above\",\"prunes\":[]}],\"recommend\":\"twelve\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stage\",\"tenor\",\"cover\",\"doubles\"],\"requires\":[]},{\"id\":\"ringing.rhythm\",\"title\":\"Even rhythm means\",\"kind\":\"choice\",\"question\":\"Should the ringing leave the usual gap before each handstroke lead?\",\"options\":[{\"id\":\"open\",\"label\":\"Open handstroke lead\",\"consequence\":\"One-beat gap as in most towers; gap and speed adjustable\",\"prunes\":[]},{\"id\":\"closed\",\"label\":\"Cartwheel\",\"consequence\":\"Every blow equally spaced, with no handstroke gap\",\"prunes\":[]}],\"recommend\":\"open\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"handstroke\",\"gap\",\"peal\",\"tempo\"],\"requires\":[]},{\"id\":\"practice.mistakes\",\"title\":\"When you hesitate or get lost\",\"kind\":\"choice\",\"question\":\"Do the other bells carry on when you miss your place?\",\"options\":[{\"id\":\"steady\",\"label\":\"They keep strict time\",\"consequence\":\"Rhythm never bends; missed blows are marked afterwards\",\"prunes\":[]},{\"id\":\"wait\",\"label\":\"They wait for you\",\"consequence\":\"Kinder to beginners, but breaks the rhythm\",\"prunes\":[]}],\"recommend\":\"steady\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"scheduler\",\"missed\",\"wait\",\"strike\"],\"requires\":[]},{\"id\":\"practice.latency\",\"title\":\"Sound and keyboard delay\",\"kind\":\"choice\",\"question\":\"How should early and late marks allow for your device''s delay?\",\"options\":[{\"id\":\"calibrate\",\"label\":\"Tap-along calibration\",\"consequence\":\"A short setup per device keeps the marks fair\",\"prunes\":[]},{\"id\":\"reported\",\"label\":\"Use the delay the device reports\",\"consequence\":\"No setup, but wireless headphones may make you seem late\",\"prunes\":[]}],\"recommend\":\"calibrate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"latency\",\"calibration\",\"offset\",\"AudioContext\"],\"requires\":[]},{\"id\":\"practice.prompts\",\"title\":\"While ringing you see\",\"kind\":\"choice\",\"question\":\"What help should be on screen while you practise?\",\"options\":[{\"id\":\"line\",\"label\":\"Blue line that can be hidden\",\"consequence\":\"Follow it at first, then ring from memory\",\"prunes\":[]},{\"id\":\"ropes\",\"label\":\"Moving ropes\",\"consequence\":\"Practises ropesight too, but more to build\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"Nothing\",\"consequence\":\"Ring by ear and memory alone\",\"prunes\":[]}],\"recommend\":\"line\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"blueline\",\"hint\",\"rope\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=59939f833b70c5e9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"today.models\", \"reason\": \"New standalone tool with no existing models\"}], \"precedent\": \"\", \"terms\": [\"method\", \"place_notation\", \"row\", \"bell\", \"blue_line\", \"strike\"], \"decisions\": [{\"id\": \"ringing.cover\", \"title\": \"Doubles and Triples are rung\", \"kind\": \"choice\", \"question\": \"Should a tenor ring behind in odd-bell methods?\", \"options\": [{\"id\": \"cover\", \"label\": \"With a tenor behind, switchable\", \"consequence\": \"Matches the usual tower sound and rhythm\", \"prunes\": []}, {\"id\": \"none\", \"label\": \"On the working bells only\", \"consequence\": \"Simpler, but no tenor to lead off\", \"prunes\": []}], \"recommend\": \"cover\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"tenor\", \"cover\", \"stage\"], \"requires\": []}], \"stated\": [{\"id\": \"project.stage\", \"span\": \"It''s just for me and maybe a couple of learners at our tower.\", \"options\": [\"personal\"]}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e442481978739701
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [], \"decisions\": [], \"stated\": [{\"id\": \"project.stage\", \"span\": \"It''s just for me and maybe a couple of learners at our tower.\", \"options\": [\"personal\"]}]}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=11a72f73905936ca
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [{\"id\": \"project.stage\", \"span\": \"It''s just for me and maybe a couple of learners at our tower.\", \"options\": [\"personal\"]}], \"dropped\": []}"},"finish_reason":"stop"}]}'
