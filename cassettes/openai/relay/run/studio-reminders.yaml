---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=5957fa97871849dc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [], \"precedent\": \"\", \"terms\": [\"class\", \"session\", \"booking\", \"enrollment\", \"attendee\", \"starts_at\", \"reminder\", \"waitlist\"], \"decisions\": [{\"id\": \"classes.schedule\", \"title\": \"Class times and sign-ups are stored as\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"class\", \"session\", \"recurrence\", \"booking\", \"enrollment\"], \"requires\": []}, {\"id\": \"reminders.rescheduled\", \"title\": \"When a class moves after its reminder\", \"kind\": \"choice\", \"question\": \"Should people be reminded again if the class time changes?\", \"options\": [{\"id\": \"again\", \"label\": \"Remind again for the new time\", \"consequence\": \"People get the right time, with one extra message\", \"prunes\": []}, {\"id\": \"once\", \"label\": \"No second reminder\", \"consequence\": \"People may turn up at the old time\", \"prunes\": []}], \"recommend\": \"again\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"reschedule\", \"starts_at\", \"reminded_at\"], \"requires\": []}, {\"id\": \"reminders.recurring\", \"title\": \"For recurring classes, remind before\", \"kind\": \"choice\", \"question\": \"Does a recurring class get a reminder for every session?\", \"options\": [{\"id\": \"each\", \"label\": \"Every session\", \"consequence\": \"No session is missed; regulars get more messages\", \"prunes\": []}, {\"id\": \"first\", \"label\": \"The first session only\", \"consequence\": \"Quieter, but later sessions get no reminder\", \"prunes\": []}], \"recommend\": \"each\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"recurring\", \"series\", \"occurrence\", \"session\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=d4fa251e20fb7fb0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"notify.channel\", \"header\": \"Remind by\", \"text\": \"How should people get their class reminder?\", \"why\": \"The wrong channel means missed reminders and a rebuild.\", \"options\": [{\"id\": \"in_app\", \"label\": \"A list in the app\", \"consequence\": \"Seen only if they open the app before class\"}, {\"id\": \"email\", \"label\": \"Email\", \"consequence\": \"Reaches them outside the app; needs an unsubscribe link\"}, {\"id\": \"push\", \"label\": \"Phone or browser push\", \"consequence\": \"Immediate, but each person must allow notifications first\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=e7f7ad7bd3fea3ff
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"notify.existing\", \"cite\": [{\"n\": 19, \"quote\": \"class Booking < ApplicationRecord\"}], \"value\": \"a booking confirmation email, sent by BookingMailer.confirmed with deliver_later\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"notify.channel\", \"cite\": [{\"n\": 19, \"quote\": \"class Booking < ApplicationRecord\"}, {\"n\": 4, \"quote\": \"smtp.eu.mailgun.org\"}], \"value\": \"booking confirmations already go by email, through Mailgun in production\", \"options\": [\"email\"], \"settles\": false, \"differs\": []}, {\"id\": \"classes.schedule\", \"cite\": [{\"n\": 15, \"quote\": \"t.datetime :starts_at, null: false\"}, {\"n\": 19, \"quote\": \"class Booking < ApplicationRecord\"}], \"value\": \"lessons with one starts_at each, and bookings joining a user to a lesson; cancelling destroys the booking\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"email.address\", \"cite\": [{\"n\": 3, \"quote\": \"create_table :users\"}], \"value\": \"a required, unique email on each user\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": [{\"id\": \"reminders.recurring\", \"reason\": \"each booking is for one dated lesson\"}, {\"id\": \"notify.who\", \"reason\": \"classes have attendees, not watchers\"}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=eb5d26346d73eebe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"\", \"constraints\": []}"},"finish_reason":"stop"}]}'
