---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=2658942c92938df6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[{\"id\":\"notify.channel\",\"reason\":\"Count errors are shown in the tool, not delivered\"},{\"id\":\"notify.events\",\"reason\":\"Validation, not notifications\"},{\"id\":\"notify.optout\",\"reason\":\"No notifications\"},{\"id\":\"notify.timing\",\"reason\":\"No notifications\"},{\"id\":\"notify.sending\",\"reason\":\"Nothing is sent\"},{\"id\":\"notify.read\",\"reason\":\"No notifications\"},{\"id\":\"timing.again\",\"reason\":\"Errors simply show until fixed\"}],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"pattern\",\"chart\",\"parser\",\"repeat\",\"symbol\"],\"decisions\":[{\"id\":\"knit.platform\",\"title\":\"It runs as\",\"kind\":\"choice\",\"question\":\"How would you like to use the tool?\",\"options\":[{\"id\":\"browser\",\"label\":\"A page in your browser\",\"consequence\":\"Paste a pattern and see the chart, with no install\",\"prunes\":[]},{\"id\":\"command\",\"label\":\"A command run on text files\",\"consequence\":\"Handles many patterns at once, but needs a terminal\",\"prunes\":[]}],\"recommend\":\"browser\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"html\",\"cli\",\"chart\"],\"requires\":[]},{\"id\":\"knit.construction\",\"title\":\"Charts cover\",\"kind\":\"choice\",\"question\":\"Are your patterns knitted flat, in the round, or both?\",\"options\":[{\"id\":\"both\",\"label\":\"Both, chosen for each pattern\",\"consequence\":\"Wrong-side rows are reversed and flipped only when flat\",\"prunes\":[]},{\"id\":\"flat\",\"label\":\"Flat only\",\"consequence\":\"Simpler, but rounds would chart wrongly\",\"prunes\":[]}],\"recommend\":\"both\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"round\",\"wrong_side\",\"row\"],\"requires\":[]},{\"id\":\"knit.vocabulary\",\"title\":\"It understands\",\"kind\":\"choice\",\"question\":\"Which instructions must it read?\",\"options\":[{\"id\":\"lace\",\"label\":\"Basics, lace, repeats and your own abbreviations\",\"consequence\":\"Covers your examples, and flags anything unknown\",\"prunes\":[]},{\"id\":\"advanced\",\"label\":\"Also cables, colourwork and short rows\",\"consequence\":\"Covers more designs, with much harder chart layout\",\"prunes\":[]}],\"recommend\":\"lace\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"abbreviation\",\"repeat\",\"cable\"],\"requires\":[]},{\"id\":\"knit.output\",\"title\":\"Charts are\",\"kind\":\"choice\",\"question\":\"Will the charts go into your published patterns?\",\"options\":[{\"id\":\"export\",\"label\":\"Downloadable, with a symbol key\",\"consequence\":\"Print-quality images with standard symbols\",\"prunes\":[]},{\"id\":\"screen\",\"label\":\"Shown on screen only\",\"consequence\":\"Enough for checking, but not for publishing\",\"prunes\":[]}],\"recommend\":\"export\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"svg\",\"export\",\"legend\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=cc9bce6fe5e02103
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"knit.platform\",\"reason\":\"Repeats project.platform\"},{\"id\":\"project.accounts\",\"reason\":\"A small tool for one designer\"},{\"id\":\"notify.existing\",\"reason\":\"Count errors are shown, not sent as notifications\"},{\"id\":\"notify.polling\",\"reason\":\"No notifications are involved\"},{\"id\":\"notify.preferences\",\"reason\":\"No notifications are involved\"},{\"id\":\"stack.mail\",\"reason\":\"Nothing is emailed\"},{\"id\":\"stack.push\",\"reason\":\"Nothing is pushed\"}],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"pattern\",\"chart\",\"repeat\",\"parser\"],\"decisions\":[{\"id\":\"knit.notation\",\"title\":\"Instructions are written in\",\"kind\":\"choice\",\"question\":\"Should it read your patterns as you write them now, or use a fixed format?\",\"options\":[{\"id\":\"usual\",\"label\":\"Usual pattern wording\",\"consequence\":\"Reads asterisk and bracket repeats, and flags unknown phrases\",\"prunes\":[]},{\"id\":\"strict\",\"label\":\"One fixed format\",\"consequence\":\"Never ambiguous, but existing patterns need rewriting\",\"prunes\":[]}],\"recommend\":\"usual\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"parser\",\"repeat\",\"abbreviation\"],\"requires\":[]},{\"id\":\"knit.count_check\",\"title\":\"Each row is checked against\",\"kind\":\"choice\",\"question\":\"What should a row''s stitch count be compared with?\",\"options\":[{\"id\":\"previous\",\"label\":\"What the previous row leaves\",\"consequence\":\"Allows shaping, but an extra increase can go unnoticed\",\"prunes\":[]},{\"id\":\"fixed\",\"label\":\"One fixed width\",\"consequence\":\"Catches unpaired increases, but flags deliberate shaping\",\"prunes\":[]}],\"recommend\":\"previous\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stitch_count\",\"cast_on\",\"row\"],\"requires\":[]}],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I''d love a little tool that turns my written instructions into a chart\",\"options\":[\"personal\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=60b9700b6524ffa2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"knit.platform\",\"reason\":\"Repeats project.platform\"},{\"id\":\"project.accounts\",\"reason\":\"A small tool for one designer\"},{\"id\":\"notify.existing\",\"reason\":\"Count errors are shown, not sent as notifications\"},{\"id\":\"notify.polling\",\"reason\":\"No notifications are involved\"},{\"id\":\"notify.preferences\",\"reason\":\"No notifications are involved\"},{\"id\":\"stack.mail\",\"reason\":\"Nothing is emailed\"},{\"id\":\"stack.push\",\"reason\":\"Nothing is pushed\"}],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"pattern\",\"chart\",\"repeat\",\"parser\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=b939cde21ebcd288
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[{\"id\":\"knit.platform\",\"reason\":\"Repeats project.platform\"},{\"id\":\"project.accounts\",\"reason\":\"A small tool for one designer\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=83a6fa2e1aeaea2b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
