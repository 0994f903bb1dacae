---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=b5db5188a3b2e083&input=110dd14503e77a92
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[{\"id\":\"notify.channel\",\"reason\":\"Count errors appear in the tool itself\"},{\"id\":\"notify.events\",\"reason\":\"This is validation, not notification\"},{\"id\":\"notify.optout\",\"reason\":\"No notifications\"},{\"id\":\"notify.timing\",\"reason\":\"Nothing is sent\"},{\"id\":\"notify.sending\",\"reason\":\"Nothing is sent\"},{\"id\":\"notify.read\",\"reason\":\"No inbox\"},{\"id\":\"notify.content\",\"reason\":\"No messages\"},{\"id\":\"timing.again\",\"reason\":\"No repeating alerts\"}],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"pattern\",\"parser\",\"repeat\",\"chart\",\"symbol\",\"svg\"],\"decisions\":[{\"id\":\"pattern.input_notation\",\"title\":\"Input notation\",\"kind\":\"choice\",\"question\":\"Which written notation must the tool understand?\",\"options\":[{\"id\":\"common\",\"label\":\"Standard abbreviations with asterisk and bracket repeats\",\"consequence\":\"Paste ordinary rows; anything unknown is flagged\",\"prunes\":[]},{\"id\":\"extended\",\"label\":\"Also cables, sizes and custom stitches\",\"consequence\":\"Handles more patterns, but is a larger build\",\"prunes\":[]}],\"recommend\":\"common\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"parser\",\"abbreviation\",\"repeat\",\"cable\"],\"requires\":[]},{\"id\":\"chart.output_format\",\"title\":\"Chart output format\",\"kind\":\"choice\",\"question\":\"In what format do you want the chart?\",\"options\":[{\"id\":\"image\",\"label\":\"Preview with SVG and PNG download\",\"consequence\":\"Drops into your own pattern layouts\",\"prunes\":[]},{\"id\":\"pdf\",\"label\":\"Printable PDF with a key\",\"consequence\":\"Ready to knit from, but harder to embed\",\"prunes\":[]},{\"id\":\"text\",\"label\":\"A text grid\",\"consequence\":\"Enough for checking, not for publishing\",\"prunes\":[]}],\"recommend\":\"image\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"svg\",\"png\",\"pdf\",\"canvas\"],\"requires\":[]},{\"id\":\"chart.flat_or_round\",\"title\":\"Flat or in-the-round knitting\",\"kind\":\"choice\",\"question\":\"Should charts handle flat knitting, knitting in the round, or both?\",\"options\":[{\"id\":\"both\",\"label\":\"Both, chosen per pattern\",\"consequence\":\"Wrong-side rows are converted only when knitting flat\",\"prunes\":[]},{\"id\":\"flat\",\"label\":\"Flat only\",\"consequence\":\"Alternate rows reverse, with knits and purls swapped\",\"prunes\":[]},{\"id\":\"round\",\"label\":\"In the round only\",\"consequence\":\"Every row is charted right to left as written\",\"prunes\":[]}],\"recommend\":\"both\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"flat\",\"round\",\"wrong_side\"],\"requires\":[]},{\"id\":\"pattern.count_errors\",\"title\":\"Stitch count errors\",\"kind\":\"choice\",\"question\":\"What happens to the chart when a row''s stitch count is wrong?\",\"options\":[{\"id\":\"mark\",\"label\":\"Draw it and mark the row\",\"consequence\":\"Shows expected and actual counts, and keeps checking\",\"prunes\":[]},{\"id\":\"stop\",\"label\":\"Stop at the first bad row\",\"consequence\":\"No misleading chart; errors are fixed one at a time\",\"prunes\":[]}],\"recommend\":\"mark\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"count\",\"validate\",\"error\"],\"requires\":[]},{\"id\":\"chart.symbols\",\"title\":\"Chart symbols\",\"kind\":\"choice\",\"question\":\"Which chart symbols should be used?\",\"options\":[{\"id\":\"cyc\",\"label\":\"Craft Yarn Council symbols\",\"consequence\":\"Familiar to most knitters, with an automatic key\",\"prunes\":[]},{\"id\":\"custom\",\"label\":\"Your own symbol set\",\"consequence\":\"Matches your patterns; you supply the symbols\",\"prunes\":[]}],\"recommend\":\"cyc\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"symbol\",\"legend\",\"font\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=87dc2c38fb14c2b9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"What is this first version of the chart tool for?\",\"why\":\"It decides whether saved patterns, accounts and hosting get built.\",\"options\":[{\"id\":\"prototype\",\"label\":\"Trying out the idea\",\"consequence\":\"Charts sample patterns on your computer; quick to change\"},{\"id\":\"personal\",\"label\":\"My own design work\",\"consequence\":\"Keeps your real patterns, with no public sign-up\"},{\"id\":\"product\",\"label\":\"A product for other knitters\",\"consequence\":\"Accounts, testing and hosting from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Platform\",\"text\":\"Where do you want to chart your patterns?\",\"why\":\"Switching later means rebuilding most of the tool.\",\"options\":[{\"id\":\"web\",\"label\":\"In a web browser\",\"consequence\":\"Works on any device with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone or tablet app\",\"consequence\":\"Needs app store accounts and a device to test\"},{\"id\":\"local\",\"label\":\"In a desktop or command-line program\",\"consequence\":\"No server; your patterns stay on one computer\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=d2491b0ae87de9b6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I''d love a little tool that turns my written instructions into a chart\",\"options\":[\"personal\"]}],\"dropped\":[{\"id\":\"project.accounts\",\"reason\":\"One designer''s own tool needs no accounts\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=4e4cf97a1a977d70
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
