---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=f5463ffaf2c373fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"notify.channel\",\"header\":\"Remind by\",\"text\":\"How should people get their class reminder?\",\"why\":\"The wrong channel means missed reminders and a rebuild.\",\"options\":[{\"id\":\"in_app\",\"label\":\"A list in the app\",\"consequence\":\"Needs a screen; seen only if they visit before class\"},{\"id\":\"email\",\"label\":\"Email\",\"consequence\":\"Reaches people outside the app; needs an unsubscribe link\"},{\"id\":\"push\",\"label\":\"Push to browser or phone\",\"consequence\":\"Arrives at once; needs permission and device tokens\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a69be1588579aba4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"email\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=886cf17de4ffd229
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Remind people by email before their class.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=87c1328f6aabdcca
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"notify.who\",\"reason\":\"Classes have attendees, not assignees or watchers\"}],\"precedent\":\"\",\"terms\":[\"class\",\"session\",\"booking\",\"attendee\",\"reminder\",\"starts_at\",\"waitlist\",\"cancelled\"],\"decisions\":[{\"id\":\"reminders.recipients\",\"title\":\"Class reminders go to\",\"kind\":\"choice\",\"question\":\"Who should be reminded about a class?\",\"options\":[{\"id\":\"confirmed\",\"label\":\"Confirmed attendees\",\"consequence\":\"Cancelled and waitlisted people hear nothing\",\"prunes\":[]},{\"id\":\"instructors\",\"label\":\"Attendees and the instructor\",\"consequence\":\"Instructors also get a message for every class\",\"prunes\":[]}],\"recommend\":\"confirmed\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"confirmed\",\"waitlist\",\"instructor\"],\"requires\":[]},{\"id\":\"reminders.moved\",\"title\":\"If a class moves after its reminder\",\"kind\":\"choice\",\"question\":\"Should people be reminded again when the class time changes?\",\"options\":[{\"id\":\"again\",\"label\":\"Remind for the new time\",\"consequence\":\"The latest reminder always shows the right time\",\"prunes\":[]},{\"id\":\"once\",\"label\":\"Send nothing more\",\"consequence\":\"Staff must tell people about the change themselves\",\"prunes\":[]}],\"recommend\":\"again\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"reschedule\",\"starts_at\",\"reminded_at\"],\"requires\":[]},{\"id\":\"reminders.late_booking\",\"title\":\"Last-minute bookings get\",\"kind\":\"choice\",\"question\":\"Should someone who books after the reminder time still get one?\",\"options\":[{\"id\":\"skip\",\"label\":\"No reminder\",\"consequence\":\"Avoids a redundant message just after booking\",\"prunes\":[]},{\"id\":\"send\",\"label\":\"A reminder straight away\",\"consequence\":\"Everyone gets one, even moments after booking\",\"prunes\":[]}],\"recommend\":\"skip\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"created_at\",\"confirmation\"],\"requires\":[]},{\"id\":\"classes.timezone\",\"title\":\"Class times and time zones are stored as\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"starts_at\",\"timezone\",\"start_time\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=f1c83cf187cfc35d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"notify.existing\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"a confirmation email, queued through BookingMailer when a booking is created\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"notify.channel\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":1,\"quote\":\"gem \\\"solid_queue\\\"\"}],\"value\":\"booking confirmations go by email; twilio-ruby is listed, but no use of it is shown\",\"options\":[\"email\"],\"settles\":false,\"differs\":[]},{\"id\":\"notify.sending\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":2,\"quote\":\"queue_adapter = :solid_queue\"}],\"value\":\"in the background, as booking mail is with deliver_later on Solid Queue\",\"options\":[\"background\"],\"settles\":true,\"differs\":[]},{\"id\":\"notify.stops\",\"cite\":[{\"n\":15,\"quote\":\"def create\"}],\"value\":\"cancelling destroys the booking, so a queued reminder may find it gone\",\"options\":[\"done\"],\"settles\":false,\"differs\":[]},{\"id\":\"email.address\",\"cite\":[{\"n\":3,\"quote\":\"create_table :users\"}],\"value\":\"every user has a required, unique email address\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"reminders.recipients\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":13,\"quote\":\"t.datetime :starts_at\"}],\"value\":\"bookings link a user to a lesson and have no status; the instructor is a separate, optional user\",\"options\":[\"confirmed\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"notify.events\",\"reason\":\"The trigger is an upcoming class; no option fits\"}]}\n"},"finish_reason":"stop"}]}'
