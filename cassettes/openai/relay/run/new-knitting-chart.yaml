---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=87dc2c38fb14c2b9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"What is this first version of the chart tool for?\",\"why\":\"It decides whether saved patterns and accounts are built at all.\",\"options\":[{\"id\":\"prototype\",\"label\":\"Trying out the idea\",\"consequence\":\"Charts sample patterns on your computer; quick to change\"},{\"id\":\"personal\",\"label\":\"My own or my team''s designing\",\"consequence\":\"Keeps your real patterns, with no public sign-up\"},{\"id\":\"product\",\"label\":\"A public tool for other knitters\",\"consequence\":\"Needs accounts, testing and putting online from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Where\",\"text\":\"Where would you like to chart your patterns?\",\"why\":\"Switching later means rebuilding most of the tool.\",\"options\":[{\"id\":\"web\",\"label\":\"In a web browser\",\"consequence\":\"Works on any device with nothing to install\"},{\"id\":\"mobile\",\"label\":\"In a phone or tablet app\",\"consequence\":\"Needs app store accounts and a device to test on\"},{\"id\":\"local\",\"label\":\"In a program on my computer\",\"consequence\":\"Nothing to host; your patterns stay on that computer\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=e6f3c5d543cb640a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"project\"], \"dropped\": [{\"id\": \"notify.channel\", \"reason\": \"An inline check, not a notification\"}, {\"id\": \"notify.events\", \"reason\": \"An inline check, not a notification\"}, {\"id\": \"timing.again\", \"reason\": \"Nothing fires on a schedule\"}, {\"id\": \"timing.zone\", \"reason\": \"No dates are involved\"}, {\"id\": \"timing.first\", \"reason\": \"No scheduled run or existing data\"}], \"precedent\": \"\", \"terms\": [\"stitch\", \"row\", \"chart\", \"pattern\", \"repeat\", \"k2tog\", \"parser\"], \"decisions\": [{\"id\": \"knitting.construction\", \"title\": \"Patterns are knitted\", \"kind\": \"choice\", \"question\": \"Are your patterns worked flat, in the round, or both?\", \"options\": [{\"id\": \"both\", \"label\": \"Flat or in the round, chosen per pattern\", \"consequence\": \"Wrong-side rows are reversed and converted for flat work\", \"prunes\": []}, {\"id\": \"flat\", \"label\": \"Flat only\", \"consequence\": \"Rows always alternate sides; rounds would chart wrongly\", \"prunes\": []}], \"recommend\": \"both\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"round\", \"wrong_side\", \"row\"], \"requires\": []}, {\"id\": \"knitting.notation\", \"title\": \"Instructions are written in\", \"kind\": \"choice\", \"question\": \"How freely can the instructions be worded?\", \"options\": [{\"id\": \"standard\", \"label\": \"Usual pattern wording, plus your own abbreviations\", \"consequence\": \"Reads asterisks, brackets and repeats; flags anything unfamiliar\", \"prunes\": []}, {\"id\": \"strict\", \"label\": \"One fixed format\", \"consequence\": \"Predictable, but existing patterns need retyping\", \"prunes\": []}], \"recommend\": \"standard\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"parser\", \"repeat\", \"abbreviation\"], \"requires\": []}, {\"id\": \"knitting.stitches\", \"title\": \"Charts cover\", \"kind\": \"choice\", \"question\": \"Which techniques must the first version chart?\", \"options\": [{\"id\": \"lace\", \"label\": \"Knit, purl, lace and shaping\", \"consequence\": \"Covers your examples, padding gaps with no-stitch squares\", \"prunes\": []}, {\"id\": \"wide\", \"label\": \"Also cables, colourwork and short rows\", \"consequence\": \"More patterns work, but much more to build\", \"prunes\": []}], \"recommend\": \"lace\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"stitch\", \"cable\", \"symbol\"], \"requires\": []}, {\"id\": \"knitting.output\", \"title\": \"Finished charts are\", \"kind\": \"choice\", \"question\": \"Will the charts go into patterns that you publish?\", \"options\": [{\"id\": \"export\", \"label\": \"Downloadable with a symbol key\", \"consequence\": \"Sharp images to place in your pattern documents\", \"prunes\": []}, {\"id\": \"screen\", \"label\": \"Shown on screen only\", \"consequence\": \"Enough for checking, but not for publishing\", \"prunes\": []}], \"recommend\": \"export\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"svg\", \"export\", \"legend\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=d7aa8233e7c394af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [{\"id\": \"project.stage\", \"span\": \"I''d love a little tool that turns my written instructions into a chart\", \"options\": [\"personal\"]}], \"dropped\": [{\"id\": \"project.accounts\", \"reason\": \"A small tool for one person\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=59b3d0413fa69649
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"web\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=c8a6e7390ce2c6af
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build a web page that opens offline, turns row-by-row written knitting instructions into a chart, and flags rows whose stitch count doesn''t add up.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
