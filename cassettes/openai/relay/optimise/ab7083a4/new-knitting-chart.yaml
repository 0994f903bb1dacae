---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=21e1463b5e3315bc&input=e6f3c5d543cb640a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"project\"], \"dropped\": [{\"id\": \"notify.channel\", \"reason\": \"Count errors are shown in the tool, not sent\"}, {\"id\": \"notify.events\", \"reason\": \"This is validation, not notification\"}, {\"id\": \"timing.again\", \"reason\": \"Nothing fires on a timer\"}, {\"id\": \"timing.zone\", \"reason\": \"No dates are involved\"}, {\"id\": \"timing.first\", \"reason\": \"No existing data to process\"}], \"precedent\": \"\", \"terms\": [\"stitch\", \"row\", \"chart\", \"pattern\", \"repeat\", \"parser\"], \"decisions\": [{\"id\": \"chart.output\", \"title\": \"Charts are saved as\", \"kind\": \"choice\", \"question\": \"Which file format do you need for putting charts in your patterns?\", \"options\": [{\"id\": \"image\", \"label\": \"SVG and PNG with a symbol key\", \"consequence\": \"Drops into your own pattern layout at any size\", \"prunes\": []}, {\"id\": \"pdf\", \"label\": \"A printable PDF with a symbol key\", \"consequence\": \"Ready to print or share; harder to place in documents\", \"prunes\": []}], \"recommend\": \"image\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"svg\", \"png\", \"pdf\", \"export\"], \"requires\": []}, {\"id\": \"knit.stitches\", \"title\": \"Stitches covered\", \"kind\": \"choice\", \"question\": \"Which kinds of stitch must the charts handle?\", \"options\": [{\"id\": \"lace\", \"label\": \"Knit, purl, lace and shaping, plus your own abbreviations\", \"consequence\": \"Covers your examples; no cable crossings\", \"prunes\": []}, {\"id\": \"cables\", \"label\": \"Those plus cables\", \"consequence\": \"Adds symbols that span several stitches\", \"prunes\": []}, {\"id\": \"colour\", \"label\": \"Those plus cables and colourwork\", \"consequence\": \"Also needs a way to write yarn colours\", \"prunes\": []}], \"recommend\": \"lace\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"stitch\", \"cable\", \"symbol\"], \"requires\": []}, {\"id\": \"knit.construction\", \"title\": \"Rows are read as\", \"kind\": \"choice\", \"question\": \"Are your patterns knitted flat, in the round, or both?\", \"options\": [{\"id\": \"both\", \"label\": \"Flat or in the round, chosen per pattern\", \"consequence\": \"Wrong-side rows are reversed and flipped only when flat\", \"prunes\": []}, {\"id\": \"flat\", \"label\": \"Always flat\", \"consequence\": \"Alternate rows are charted as seen from the right side\", \"prunes\": []}], \"recommend\": \"both\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"row\", \"round\", \"wrong_side\"], \"requires\": []}, {\"id\": \"knit.notation\", \"title\": \"Instructions are written with\", \"kind\": \"choice\", \"question\": \"Which notation should the tool understand?\", \"options\": [{\"id\": \"single\", \"label\": \"Asterisk and bracket repeats, one size\", \"consequence\": \"Reads ''rep from * to last 2 sts''; flags unknown wording\", \"prunes\": []}, {\"id\": \"graded\", \"label\": \"Those repeats plus sizes, as in k2 (4, 6)\", \"consequence\": \"Checks and charts each size separately; more to build\", \"prunes\": []}], \"recommend\": \"single\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"repeat\", \"parser\", \"size\"], \"requires\": []}, {\"id\": \"chart.symbols\", \"title\": \"Chart symbols follow\", \"kind\": \"choice\", \"question\": \"Which symbol set should the charts use?\", \"options\": [{\"id\": \"cyc\", \"label\": \"Craft Yarn Council\", \"consequence\": \"Blank for knit, dot for purl; common in English patterns\", \"prunes\": []}, {\"id\": \"jis\", \"label\": \"Japanese JIS\", \"consequence\": \"Bar for knit, dash for purl, as in Japanese books\", \"prunes\": []}], \"recommend\": \"cyc\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"symbol\", \"legend\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c74c7640c4822312
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [{\"id\": \"project.stage\", \"span\": \"I''d love a little tool that turns my written instructions into a chart\", \"options\": [\"personal\"]}], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=87dc2c38fb14c2b9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"project.stage\", \"header\": \"Who for\", \"text\": \"Who is the first version of the chart tool for?\", \"why\": \"A public tool needs accounts and hosting that your own would not.\", \"options\": [{\"id\": \"prototype\", \"label\": \"Just a trial of the idea\", \"consequence\": \"Charts sample patterns; quick to change or throw away\"}, {\"id\": \"personal\", \"label\": \"Me, or people I work with\", \"consequence\": \"Keeps your real patterns, with no public sign-up\"}, {\"id\": \"product\", \"label\": \"Any knitter or designer\", \"consequence\": \"Needs accounts, testing and hosting from the start\"}]}, {\"id\": \"project.platform\", \"header\": \"Where\", \"text\": \"Where would you like to chart your patterns?\", \"why\": \"Switching later means rebuilding most of the tool.\", \"options\": [{\"id\": \"web\", \"label\": \"In a web browser\", \"consequence\": \"Works on any device with nothing to install\"}, {\"id\": \"mobile\", \"label\": \"In a phone or tablet app\", \"consequence\": \"Needs app store accounts and a device to test on\"}, {\"id\": \"local\", \"label\": \"In a program on my computer\", \"consequence\": \"Nothing to host; your patterns stay on that computer\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=59b3d0413fa69649
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"web\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
