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
        body: operation=expand&instruction=00033525ff2c5ac9&input=110dd14503e77a92
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[{\"id\":\"notify.channel\",\"reason\":\"Count errors are validation, not notifications\"},{\"id\":\"notify.events\",\"reason\":\"No notification events\"},{\"id\":\"notify.optout\",\"reason\":\"Nothing to opt out of\"},{\"id\":\"notify.timing\",\"reason\":\"No messages to batch\"},{\"id\":\"notify.sending\",\"reason\":\"Nothing is sent\"},{\"id\":\"notify.read\",\"reason\":\"No inbox\"},{\"id\":\"notify.content\",\"reason\":\"No notification messages\"},{\"id\":\"timing.again\",\"reason\":\"No recurring alert\"}],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"pattern\",\"chart\",\"k2tog\",\"repeat\",\"parser\",\"symbol\"],\"decisions\":[{\"id\":\"chart.construction\",\"title\":\"Patterns are knitted\",\"kind\":\"choice\",\"question\":\"Are your patterns worked flat, in the round, or both?\",\"options\":[{\"id\":\"both\",\"label\":\"Either, set per pattern\",\"consequence\":\"Reading direction and wrong-side symbols follow the setting\",\"prunes\":[]},{\"id\":\"flat\",\"label\":\"Flat only\",\"consequence\":\"Rows alternate direction, with wrong-side symbols reversed\",\"prunes\":[]},{\"id\":\"round\",\"label\":\"In the round only\",\"consequence\":\"Every round reads from right to left\",\"prunes\":[]}],\"recommend\":\"both\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"flat\",\"round\",\"wrong_side\"],\"requires\":[]},{\"id\":\"pattern.notation\",\"title\":\"Instructions understood\",\"kind\":\"choice\",\"question\":\"How much of your written notation must the tool understand?\",\"options\":[{\"id\":\"common\",\"label\":\"Common stitches, repeats and your own abbreviations\",\"consequence\":\"Covers lace and texture; unknown stitches are flagged\",\"prunes\":[]},{\"id\":\"advanced\",\"label\":\"Also cables, colours, short rows and sizes\",\"consequence\":\"Covers whole garments, but is a much larger tool\",\"prunes\":[]}],\"recommend\":\"common\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"abbreviation\",\"repeat\",\"cable\",\"parser\"],\"requires\":[]},{\"id\":\"chart.output\",\"title\":\"Charts come out as\",\"kind\":\"choice\",\"question\":\"Do you need charts for published patterns or only for checking?\",\"options\":[{\"id\":\"download\",\"label\":\"Downloadable images with a key\",\"consequence\":\"Print-quality charts to place in your pattern documents\",\"prunes\":[]},{\"id\":\"screen\",\"label\":\"An on-screen preview\",\"consequence\":\"Enough for proofreading, but not for publishing\",\"prunes\":[]}],\"recommend\":\"download\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"svg\",\"png\",\"export\",\"legend\"],\"requires\":[]},{\"id\":\"count.basis\",\"title\":\"Stitch counts are checked against\",\"kind\":\"choice\",\"question\":\"What should each row''s stitch count be compared with?\",\"options\":[{\"id\":\"both\",\"label\":\"The previous row and any written total\",\"consequence\":\"Catches leftover stitches and wrong totals, allowing deliberate shaping\",\"prunes\":[]},{\"id\":\"constant\",\"label\":\"A fixed width\",\"consequence\":\"Catches unpaired increases, but also flags deliberate shaping\",\"prunes\":[]}],\"recommend\":\"both\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stitch_count\",\"cast_on\",\"increase\",\"decrease\"],\"requires\":[]},{\"id\":\"chart.shaping\",\"title\":\"Rows of different widths\",\"kind\":\"choice\",\"question\":\"How should the chart line up rows when the stitch count changes?\",\"options\":[{\"id\":\"no_stitch\",\"label\":\"Padded with no-stitch squares\",\"consequence\":\"Motifs stay aligned, though placement may need adjusting\",\"prunes\":[]},{\"id\":\"edge\",\"label\":\"Aligned to one edge\",\"consequence\":\"Predictable layout, but motifs can look skewed\",\"prunes\":[]}],\"recommend\":\"no_stitch\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"no_stitch\",\"align\",\"grid\"],\"requires\":[]},{\"id\":\"chart.symbols\",\"title\":\"Chart symbols\",\"kind\":\"choice\",\"question\":\"Which symbols should the chart use?\",\"options\":[{\"id\":\"cyc\",\"label\":\"Craft Yarn Council\",\"consequence\":\"Familiar to most readers of English-language patterns\",\"prunes\":[]},{\"id\":\"custom\",\"label\":\"Your own set\",\"consequence\":\"Matches your existing charts once you supply the symbols\",\"prunes\":[]}],\"recommend\":\"cyc\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"symbol\",\"legend\",\"glyph\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=5707ff4cb8e72a12
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"chart\",\"pattern\",\"repeat\",\"parser\"],\"decisions\":[{\"id\":\"chart.repeats\",\"title\":\"Repeats are drawn\",\"kind\":\"choice\",\"question\":\"Should the chart draw every repeat, or show it once in a box?\",\"options\":[{\"id\":\"full\",\"label\":\"In full\",\"consequence\":\"Every stitch is visible, but wide pieces make huge charts\",\"prunes\":[]},{\"id\":\"boxed\",\"label\":\"Once, in a repeat box\",\"consequence\":\"Compact like published charts; repeats must line up across rows\",\"prunes\":[]}],\"recommend\":\"full\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"repeat\",\"chart\",\"expand\"],\"requires\":[]},{\"id\":\"pattern.sizes\",\"title\":\"Patterns with several sizes\",\"kind\":\"choice\",\"question\":\"Should it read instructions for several sizes, such as k4 (6, 8)?\",\"options\":[{\"id\":\"one\",\"label\":\"Are entered one size at a time\",\"consequence\":\"Simpler, but you write out each size separately\",\"prunes\":[]},{\"id\":\"all\",\"label\":\"Are checked in every size\",\"consequence\":\"Catches grading errors; sizes and repeats need distinct brackets\",\"prunes\":[]}],\"recommend\":\"one\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"size\",\"parser\",\"count\"],\"requires\":[]}],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I''d love a little tool that turns my written instructions into a chart\",\"options\":[\"personal\"]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6ea389f12ad21fee
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=291209c5aaa0feac
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[{\"id\":\"project.accounts\",\"reason\":\"A small tool for one designer needs no accounts\"}]}"},"finish_reason":"stop"}]}'
