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
        body: operation=expand&instruction=00033525ff2c5ac9&input=fd181b5f34762666
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"habit\",\"checkin\",\"streak\",\"frequency\",\"reminder\"],\"decisions\":[{\"id\":\"habit.entry\",\"title\":\"A check-in records\",\"kind\":\"choice\",\"question\":\"Are habits simply ticked off, or can they track amounts?\",\"options\":[{\"id\":\"tick\",\"label\":\"Done or not done\",\"consequence\":\"One tap a day, with no partial progress\",\"prunes\":[]},{\"id\":\"amount\",\"label\":\"A tick or an amount\",\"consequence\":\"Supports goals like eight glasses, with more setup\",\"prunes\":[]}],\"recommend\":\"tick\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"checkin\",\"completed\",\"target\"],\"requires\":[]},{\"id\":\"habit.frequency\",\"title\":\"Habits repeat\",\"kind\":\"choice\",\"question\":\"Which schedules can a habit have?\",\"options\":[{\"id\":\"daily\",\"label\":\"Every day\",\"consequence\":\"Simplest, but rest days count as misses\",\"prunes\":[]},{\"id\":\"weekdays\",\"label\":\"Daily or on chosen weekdays\",\"consequence\":\"Only scheduled days count towards progress\",\"prunes\":[]},{\"id\":\"quota\",\"label\":\"Also a number of times a week\",\"consequence\":\"Most flexible; progress needs weekly rules too\",\"prunes\":[]}],\"recommend\":\"weekdays\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"frequency\",\"schedule\",\"weekday\"],\"requires\":[]},{\"id\":\"habit.progress\",\"title\":\"Progress is shown as\",\"kind\":\"choice\",\"question\":\"How should progress and missed days be shown?\",\"options\":[{\"id\":\"streak\",\"label\":\"Streaks and a calendar\",\"consequence\":\"A miss resets the streak; past days can be corrected\",\"prunes\":[]},{\"id\":\"rate\",\"label\":\"A completion rate and a calendar\",\"consequence\":\"A miss only lowers the percentage a little\",\"prunes\":[]}],\"recommend\":\"streak\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"streak\",\"calendar\",\"completion\"],\"requires\":[]},{\"id\":\"habit.reminders\",\"title\":\"Reminders\",\"kind\":\"choice\",\"question\":\"Should the first version send reminders?\",\"options\":[{\"id\":\"none\",\"label\":\"None for now\",\"consequence\":\"Today''s habits appear when you open it\",\"prunes\":[]},{\"id\":\"notify\",\"label\":\"A notification at a chosen time\",\"consequence\":\"Needs scheduling and a way to deliver notifications\",\"prunes\":[]}],\"recommend\":\"none\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"reminder\",\"notification\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=cc372c7c080cb173
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=90d79e70b8239a51
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"mobile.pages\",\"reason\":\"A new app has no screens to adapt first\"}],\"precedent\":\"\",\"terms\":[\"habit\",\"viewport\",\"responsive\"],\"decisions\":[],\"stated\":[{\"id\":\"mobile.form\",\"span\":\"A web app that works well on my phone\",\"options\":[\"web\"]}]}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=c2b8da22fb23119c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a habit tracker as a web app that works well on a phone.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'
