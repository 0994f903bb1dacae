---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=83a6fa2e1aeaea2b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e6f3c5d543cb640a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"project\"], \"dropped\": [{\"id\": \"notify.channel\", \"reason\": \"A count error is inline validation, not a notification\"}, {\"id\": \"notify.events\", \"reason\": \"''Tells me'' means a check on the pattern\"}, {\"id\": \"notify.existing\", \"reason\": \"No notifications involved\"}, {\"id\": \"notify.polling\", \"reason\": \"Nothing is polled\"}, {\"id\": \"notify.preferences\", \"reason\": \"No notifications involved\"}, {\"id\": \"stack.push\", \"reason\": \"Nothing is sent\"}, {\"id\": \"stack.mail\", \"reason\": \"Nothing is sent\"}, {\"id\": \"timing.again\", \"reason\": \"Nothing fires on a timer\"}, {\"id\": \"timing.zone\", \"reason\": \"No dates involved\"}, {\"id\": \"timing.first\", \"reason\": \"No scheduled run or existing data\"}], \"precedent\": \"\", \"terms\": [\"stitch\", \"row\", \"pattern\", \"chart\", \"k2tog\", \"repeat\", \"symbol\"], \"decisions\": [{\"id\": \"knit.notation\", \"title\": \"Instructions understood\", \"kind\": \"choice\", \"question\": \"What do your written patterns include that the tool must read?\", \"options\": [{\"id\": \"lace\", \"label\": \"Basic stitches, lace and repeats\", \"consequence\": \"Reads increases, decreases, brackets and asterisks; flags unknown abbreviations\", \"prunes\": []}, {\"id\": \"cables\", \"label\": \"Also cables and your own stitches\", \"consequence\": \"Adds wide symbols and an editable stitch list\", \"prunes\": []}, {\"id\": \"garments\", \"label\": \"Also sizes and short rows\", \"consequence\": \"Handles whole garments, with a chart for each size\", \"prunes\": []}], \"recommend\": \"lace\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"parser\", \"repeat\", \"abbreviation\", \"cable\"], \"requires\": []}, {\"id\": \"knit.direction\", \"title\": \"Charts are drawn for\", \"kind\": \"choice\", \"question\": \"Are your patterns knitted flat, in the round, or both?\", \"options\": [{\"id\": \"both\", \"label\": \"Both, chosen per pattern\", \"consequence\": \"A switch sets reading direction and wrong-side symbols\", \"prunes\": []}, {\"id\": \"flat\", \"label\": \"Flat knitting\", \"consequence\": \"Wrong-side rows are reversed and drawn as seen from the front\", \"prunes\": []}, {\"id\": \"round\", \"label\": \"Knitting in the round\", \"consequence\": \"Every round reads from right to left\", \"prunes\": []}], \"recommend\": \"both\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"round\", \"flat\", \"wrong_side\"], \"requires\": []}, {\"id\": \"knit.output\", \"title\": \"Charts are used for\", \"kind\": \"choice\", \"question\": \"Will the charts go into patterns you publish?\", \"options\": [{\"id\": \"publish\", \"label\": \"Published patterns\", \"consequence\": \"Download print-quality charts with standard symbols and a key\", \"prunes\": []}, {\"id\": \"screen\", \"label\": \"Checking on screen\", \"consequence\": \"A simple preview with no download\", \"prunes\": []}], \"recommend\": \"publish\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"svg\", \"export\", \"legend\"], \"requires\": []}, {\"id\": \"knit.form\", \"title\": \"The tool opens as\", \"kind\": \"choice\", \"question\": \"How would you like to open the tool?\", \"options\": [{\"id\": \"browser\", \"label\": \"A page in your browser\", \"consequence\": \"Paste instructions and see the chart; nothing to install\", \"prunes\": []}, {\"id\": \"command\", \"label\": \"A command run on files\", \"consequence\": \"Converts many patterns at once, but needs a terminal\", \"prunes\": []}], \"recommend\": \"browser\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"html\", \"textarea\", \"cli\"], \"requires\": []}], \"stated\": [{\"id\": \"project.stage\", \"span\": \"I''d love a little tool that turns my written instructions into a chart\", \"options\": [\"personal\"]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=dac33644012b0e40
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"knit.form\", \"reason\": \"Repeats project.platform\"}], \"precedent\": \"\", \"terms\": [\"stitch\", \"row\", \"chart\", \"pattern\", \"cast_on\"], \"decisions\": [{\"id\": \"knit.count_error\", \"title\": \"When a row doesn''t add up\", \"kind\": \"choice\", \"question\": \"Should the chart still be drawn when a row''s count is wrong?\", \"options\": [{\"id\": \"mark\", \"label\": \"Draw it and mark the row\", \"consequence\": \"Shows expected and actual counts beside the chart\", \"prunes\": []}, {\"id\": \"stop\", \"label\": \"Stop at that row\", \"consequence\": \"You fix each mistake before seeing the rest\", \"prunes\": []}], \"recommend\": \"mark\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"count\", \"validate\", \"row\"], \"requires\": []}, {\"id\": \"knit.repeats\", \"title\": \"Repeats are charted\", \"kind\": \"choice\", \"question\": \"Should a repeat be drawn once or across the whole row?\", \"options\": [{\"id\": \"boxed\", \"label\": \"Once, in a repeat box\", \"consequence\": \"Compact like published charts; repeats must align across rows\", \"prunes\": []}, {\"id\": \"full\", \"label\": \"In full\", \"consequence\": \"Every stitch is visible; wide pieces make large charts\", \"prunes\": []}], \"recommend\": \"full\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"repeat\", \"chart\", \"grid\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=9e8319b6d5a132d5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"knit.form\", \"reason\": \"Repeats project.platform\"}], \"precedent\": \"\", \"terms\": [], \"decisions\": [], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=1b5a601c19eac52c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [], \"dropped\": [{\"id\": \"knit.form\", \"reason\": \"Repeats project.platform\"}]}"},"finish_reason":"stop"}]}'
