---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=02e8a8549b34d66c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"habit\",\"checkin\",\"streak\",\"frequency\",\"reminder\"],\"decisions\":[{\"id\":\"habits.schedule\",\"title\":\"Habits repeat\",\"kind\":\"choice\",\"question\":\"How often can a habit be due?\",\"options\":[{\"id\":\"days\",\"label\":\"Daily or on chosen weekdays\",\"consequence\":\"Rest days don''t break a streak\",\"prunes\":[]},{\"id\":\"flexible\",\"label\":\"Also a number of times per week\",\"consequence\":\"Flexible goals, with streaks counted in weeks\",\"prunes\":[]}],\"recommend\":\"days\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"frequency\",\"weekday\",\"schedule\"],\"requires\":[]},{\"id\":\"habits.entry\",\"title\":\"A check-in records\",\"kind\":\"choice\",\"question\":\"Do you tick habits off or log amounts?\",\"options\":[{\"id\":\"tick\",\"label\":\"Done or not done\",\"consequence\":\"One tap per habit each day\",\"prunes\":[]},{\"id\":\"amount\",\"label\":\"A tick or an amount\",\"consequence\":\"Supports targets such as 20 minutes of reading\",\"prunes\":[]}],\"recommend\":\"tick\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"checkin\",\"target\",\"unit\"],\"requires\":[]},{\"id\":\"habits.progress\",\"title\":\"Progress is shown as\",\"kind\":\"choice\",\"question\":\"How should progress be shown?\",\"options\":[{\"id\":\"streak\",\"label\":\"Streaks and a calendar\",\"consequence\":\"Missing a due day resets the streak\",\"prunes\":[]},{\"id\":\"rate\",\"label\":\"Completion rate and a calendar\",\"consequence\":\"An occasional miss barely counts against you\",\"prunes\":[]}],\"recommend\":\"streak\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"streak\",\"calendar\"],\"requires\":[]},{\"id\":\"habits.reminders\",\"title\":\"Reminders\",\"kind\":\"choice\",\"question\":\"Should the first version send reminders?\",\"options\":[{\"id\":\"none\",\"label\":\"None for now\",\"consequence\":\"Open the tracker to see what is due\",\"prunes\":[]},{\"id\":\"daily\",\"label\":\"A daily notification\",\"consequence\":\"Needs scheduling and notification setup\",\"prunes\":[]}],\"recommend\":\"none\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"reminder\",\"notification\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=24606e92bc933418
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"project.stage\",\"header\":\"Purpose\",\"text\":\"What is this first version of the habit tracker for?\",\"why\":\"It decides whether accounts, saved habits and deployment are built at all.\",\"options\":[{\"id\":\"prototype\",\"label\":\"A prototype to try the idea\",\"consequence\":\"Runs locally on sample habits; quick to change or discard\"},{\"id\":\"personal\",\"label\":\"Tracking my or my team''s habits\",\"consequence\":\"Keeps real habit history, with no public sign-up\"},{\"id\":\"product\",\"label\":\"A product for the public\",\"consequence\":\"Accounts, validation, tests and deployment from the start\"}]},{\"id\":\"project.platform\",\"header\":\"Platform\",\"text\":\"Where will habits be tracked?\",\"why\":\"Switching later means rebuilding most of the tracker.\",\"options\":[{\"id\":\"web\",\"label\":\"A web app\",\"consequence\":\"Works on any device with nothing to install\"},{\"id\":\"mobile\",\"label\":\"A mobile app\",\"consequence\":\"Needs app store accounts and a device to test\"},{\"id\":\"local\",\"label\":\"A desktop or command-line program\",\"consequence\":\"No server; habits stay on one machine\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=de1a37aa93c9aff4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=24a6e314ad7ff3a2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"web\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ce917c1f90f715d4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"mobile.pages\",\"reason\":\"New app, no existing pages to fix\"}],\"precedent\":\"\",\"terms\":[\"viewport\",\"responsive\"],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=882fc1d0a9c9209c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Build a habit tracker as a web app that works well on my phone.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
