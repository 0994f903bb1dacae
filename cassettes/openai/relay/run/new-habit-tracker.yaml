---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=24606e92bc933418
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"What is this first version of the habit tracker for?\",\"why\":\"It decides whether accounts, saved habits and deployment are built at all.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A prototype to try the idea\",\"consequence\":\"Runs locally on sample habits; quick to change or discard\"},{\"id\":\"personal\",\"label\":\"Tracking my or my team''s habits\",\"consequence\":\"Keeps real habit history, with no public sign-up\"},{\"id\":\"product\",\"label\":\"A product for the public\",\"consequence\":\"Accounts, validation, tests and deployment from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Platform\",\"text\":\"Where will habits be tracked?\",\"why\":\"Switching later means rebuilding most of the tracker.\",\"options\":[{\"id\":\"web\",\"label\":\"A web app\",\"consequence\":\"Works on any device with nothing to install\"},{\"id\":\"mobile\",\"label\":\"A mobile app\",\"consequence\":\"Needs app store accounts and a device to test\"},{\"id\":\"local\",\"label\":\"A desktop or command-line program\",\"consequence\":\"No server; habits stay on one machine\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=24a6e314ad7ff3a2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=fcc37f96ccfd786e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"habit\", \"streak\", \"checkin\"], \"decisions\": [{\"id\": \"habits.schedule\", \"title\": \"Habits repeat\", \"kind\": \"choice\", \"question\": \"How often can a habit be due?\", \"options\": [{\"id\": \"daily\", \"label\": \"Every day\", \"consequence\": \"Simplest, but rest days count as misses\", \"prunes\": []}, {\"id\": \"weekdays\", \"label\": \"Daily or on chosen weekdays\", \"consequence\": \"Days off don''t break a streak\", \"prunes\": []}, {\"id\": \"weekly\", \"label\": \"A number of times a week\", \"consequence\": \"Flexible days, with progress counted by week\", \"prunes\": []}], \"recommend\": \"weekdays\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"habit\", \"frequency\", \"schedule\"], \"requires\": []}, {\"id\": \"habits.entry\", \"title\": \"A check-in records\", \"kind\": \"choice\", \"question\": \"Is a habit ticked off or measured?\", \"options\": [{\"id\": \"tick\", \"label\": \"Done or not done\", \"consequence\": \"One tap per habit per day\", \"prunes\": []}, {\"id\": \"amount\", \"label\": \"An amount toward a target\", \"consequence\": \"Tracks minutes or glasses, with more to enter\", \"prunes\": []}], \"recommend\": \"tick\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"checkin\", \"completed\", \"target\"], \"requires\": []}, {\"id\": \"habits.progress\", \"title\": \"Progress is shown as\", \"kind\": \"choice\", \"question\": \"How should progress be shown?\", \"options\": [{\"id\": \"streak\", \"label\": \"Streaks and a calendar\", \"consequence\": \"A missed day resets the streak unless filled in later\", \"prunes\": []}, {\"id\": \"rate\", \"label\": \"A completion rate\", \"consequence\": \"A missed day only lowers the percentage\", \"prunes\": []}], \"recommend\": \"streak\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"streak\", \"calendar\", \"progress\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=c3fbf0e4bf77fc78
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b12ffcc70384d584
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"mobile.pages\", \"reason\": \"New app; every screen is built for the phone\"}], \"precedent\": \"\", \"terms\": [\"habit\", \"responsive\", \"viewport\"], \"decisions\": [], \"stated\": [{\"id\": \"mobile.form\", \"span\": \"A web app that works well on my phone\", \"options\": [\"web\"]}]}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=60ca19b958e5deaa
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Build a habit tracker as a web app that works well on my phone.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
