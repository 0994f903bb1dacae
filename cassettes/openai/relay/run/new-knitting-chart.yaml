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
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"project\"],\"dropped\":[{\"id\":\"notify.channel\",\"reason\":\"An inline check, not a notification\"},{\"id\":\"notify.events\",\"reason\":\"''Tells me'' means a validation message\"},{\"id\":\"notify.optout\",\"reason\":\"No notifications\"},{\"id\":\"notify.timing\",\"reason\":\"No notifications\"},{\"id\":\"notify.sending\",\"reason\":\"Nothing is sent\"},{\"id\":\"notify.read\",\"reason\":\"No notifications\"},{\"id\":\"timing.again\",\"reason\":\"No recurring alert\"},{\"id\":\"notify.existing\",\"reason\":\"No notifications\"},{\"id\":\"notify.polling\",\"reason\":\"No notifications\"},{\"id\":\"notify.preferences\",\"reason\":\"No notifications\"},{\"id\":\"stack.mail\",\"reason\":\"Nothing is sent\"},{\"id\":\"stack.push\",\"reason\":\"Nothing is sent\"},{\"id\":\"stack.jobs\",\"reason\":\"No background work\"}],\"precedent\":\"\",\"terms\":[\"stitch\",\"row\",\"chart\",\"pattern\",\"k2tog\",\"repeat\",\"parser\"],\"decisions\":[{\"id\":\"knitting.stitch_scope\",\"title\":\"The tool understands\",\"kind\":\"choice\",\"question\":\"What do your patterns use that the tool must understand?\",\"options\":[{\"id\":\"lace\",\"label\":\"Knit, purl, lace, shaping and repeats\",\"consequence\":\"Covers your examples; unknown stitches are flagged\",\"prunes\":[]},{\"id\":\"cables\",\"label\":\"Those plus cables and your own abbreviations\",\"consequence\":\"You define extra stitches and their symbols\",\"prunes\":[]},{\"id\":\"garments\",\"label\":\"Those plus short rows, colours and sizes\",\"consequence\":\"Handles whole garments; a much bigger tool\",\"prunes\":[]}],\"recommend\":\"lace\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stitch\",\"cable\",\"repeat\",\"abbreviation\"],\"requires\":[]},{\"id\":\"knitting.construction\",\"title\":\"Rows are charted as\",\"kind\":\"choice\",\"question\":\"Are your patterns knitted flat, in the round, or both?\",\"options\":[{\"id\":\"both\",\"label\":\"Flat or round, chosen per pattern\",\"consequence\":\"One switch sets reading direction and wrong-side symbols\",\"prunes\":[]},{\"id\":\"flat\",\"label\":\"Always flat\",\"consequence\":\"Wrong-side rows are reversed to show the right side\",\"prunes\":[]},{\"id\":\"round\",\"label\":\"Always in the round\",\"consequence\":\"Every row reads right to left, as written\",\"prunes\":[]}],\"recommend\":\"both\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"round\",\"flat\",\"wrong_side\"],\"requires\":[]},{\"id\":\"knitting.chart_output\",\"title\":\"Charts are for\",\"kind\":\"choice\",\"question\":\"Will the charts go into your finished patterns?\",\"options\":[{\"id\":\"publish\",\"label\":\"Putting in finished patterns\",\"consequence\":\"Download a print-quality image with a symbol key\",\"prunes\":[]},{\"id\":\"screen\",\"label\":\"Checking on screen\",\"consequence\":\"Simpler, with nothing to download\",\"prunes\":[]}],\"recommend\":\"publish\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"svg\",\"export\",\"legend\"],\"requires\":[]},{\"id\":\"knitting.count_check\",\"title\":\"Each row is checked against\",\"kind\":\"choice\",\"question\":\"What should a row''s stitch count be compared with?\",\"options\":[{\"id\":\"previous\",\"label\":\"The previous row and any total you write\",\"consequence\":\"Catches mistakes while allowing deliberate increases and decreases\",\"prunes\":[]},{\"id\":\"fixed\",\"label\":\"One fixed width\",\"consequence\":\"Catches unbalanced lace, but also flags deliberate shaping\",\"prunes\":[]}],\"recommend\":\"previous\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"count\",\"cast_on\",\"row\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=87dc2c38fb14c2b9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"What is this first version of the chart tool for?\",\"why\":\"It decides whether saved patterns and accounts are built at all.\",\"options\":[{\"id\":\"prototype\",\"label\":\"Trying out the idea\",\"consequence\":\"Charts sample patterns on your computer; quick to change\"},{\"id\":\"personal\",\"label\":\"My own or my team''s designing\",\"consequence\":\"Keeps your real patterns, with no public sign-up\"},{\"id\":\"product\",\"label\":\"A public tool for other knitters\",\"consequence\":\"Needs accounts, testing and putting online from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Where\",\"text\":\"Where would you like to chart your patterns?\",\"why\":\"Switching later means rebuilding most of the tool.\",\"options\":[{\"id\":\"web\",\"label\":\"In a web browser\",\"consequence\":\"Works on any device with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone or tablet app\",\"consequence\":\"Needs app store accounts and a device to test on\"},{\"id\":\"local\",\"label\":\"In a program on my computer\",\"consequence\":\"Nothing to host; your patterns stay on that computer\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=ed1e2d29c4a0b91e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[{\"id\":\"project.stage\",\"span\":\"I''d love a little tool that turns my written instructions into a chart\",\"options\":[\"personal\"]}],\"dropped\":[{\"id\":\"project.accounts\",\"reason\":\"A small tool for one designer\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=b4f4c0c943134430
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a small tool that turns row-by-row written knitting instructions into a chart and flags rows whose stitch count doesn''t add up.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
