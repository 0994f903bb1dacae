---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=db70e1934350af6d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"schedule\"],\"dropped\":[{\"id\":\"notify.events\",\"reason\":\"The trigger is a class''s start time, none of these events\"}],\"precedent\":\"\",\"terms\":[\"class\",\"session\",\"booking\",\"enrollment\",\"reminder\",\"starts_at\",\"waitlist\",\"time_zone\"],\"decisions\":[{\"id\":\"reminder.lead_time\",\"title\":\"Time before the class\",\"kind\":\"choice\",\"question\":\"How long before the class should the reminder go out?\",\"options\":[{\"id\":\"day\",\"label\":\"24 hours\",\"consequence\":\"Leaves time to cancel and free the spot\",\"prunes\":[]},{\"id\":\"hours\",\"label\":\"2 hours\",\"consequence\":\"A timely nudge, but possibly too late to cancel\",\"prunes\":[]}],\"recommend\":\"day\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"starts_at\",\"cancellation\",\"reminder\"],\"requires\":[]},{\"id\":\"reminder.recipients\",\"title\":\"Reminders go to\",\"kind\":\"choice\",\"question\":\"Who should be reminded of a class?\",\"options\":[{\"id\":\"confirmed\",\"label\":\"Confirmed attendees only\",\"consequence\":\"Waitlisted people and cancelled bookings get nothing\",\"prunes\":[]},{\"id\":\"with_instructor\",\"label\":\"Confirmed attendees and the instructor\",\"consequence\":\"Instructors also get a message for every class they teach\",\"prunes\":[]}],\"recommend\":\"confirmed\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"confirmed\",\"waitlist\",\"instructor\"],\"requires\":[]},{\"id\":\"reminder.rescheduled\",\"title\":\"When a class moves after its reminder\",\"kind\":\"choice\",\"question\":\"Should people be reminded again if the class time changes?\",\"options\":[{\"id\":\"again\",\"label\":\"Remind again for the new time\",\"consequence\":\"The latest reminder always shows the right time\",\"prunes\":[]},{\"id\":\"once\",\"label\":\"No second reminder\",\"consequence\":\"People may turn up at the old time\",\"prunes\":[]}],\"recommend\":\"again\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"reschedule\",\"starts_at\",\"reminded_at\"],\"requires\":[]},{\"id\":\"reminder.late_booking\",\"title\":\"Bookings made after the reminder time\",\"kind\":\"choice\",\"question\":\"Does someone who books after the reminder time still get one?\",\"options\":[{\"id\":\"skip\",\"label\":\"No reminder\",\"consequence\":\"Avoids a reminder moments after booking\",\"prunes\":[]},{\"id\":\"send\",\"label\":\"Remind straight away\",\"consequence\":\"Everyone gets one, even just after booking\",\"prunes\":[]}],\"recommend\":\"skip\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"created_at\",\"confirmation\"],\"requires\":[]},{\"id\":\"today.time_zone\",\"title\":\"Time zone of class times\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"time_zone\",\"timezone\",\"starts_at\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=f5463ffaf2c373fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"notify.channel\",\"header\":\"Remind by\",\"text\":\"How should people get their class reminder?\",\"why\":\"The wrong channel means missed reminders and a rebuild.\",\"options\":[{\"id\":\"in_app\",\"label\":\"A list in the app\",\"consequence\":\"Needs a screen; seen only if they visit before class\"},{\"id\":\"email\",\"label\":\"Email\",\"consequence\":\"Reaches people outside the app; needs an unsubscribe link\"},{\"id\":\"push\",\"label\":\"Push to browser or phone\",\"consequence\":\"Arrives at once; needs permission and device tokens\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=a69be1588579aba4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"email\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=886cf17de4ffd229
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Remind people by email before their class.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=63a0a82f22924ce0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"notify.existing\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"a confirmation email when a booking is created\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"notify.channel\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":1,\"quote\":\"smtp.eu.mailgun.org\"}],\"value\":\"booking confirmations go by email; a Twilio gem is listed, with no use shown\",\"options\":[\"email\"],\"settles\":false,\"differs\":[]},{\"id\":\"notify.sending\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":3,\"quote\":\"queue_adapter = :solid_queue\"}],\"value\":\"in the background, like booking confirmations\",\"options\":[\"background\"],\"settles\":true,\"differs\":[]},{\"id\":\"stack.jobs\",\"cite\":[{\"n\":3,\"quote\":\"queue_adapter = :solid_queue\"},{\"n\":7,\"quote\":\"config.time_zone\"}],\"value\":\"Active Job''s async adapter by default, Solid Queue in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.time_zone\",\"cite\":[{\"n\":22,\"quote\":\"config.time_zone = \\\"Europe/Berlin\\\"\"}],\"value\":\"Europe/Berlin, the app''s zone\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"schedule.zone\",\"cite\":[{\"n\":11,\"quote\":\"config.time_zone = \\\"Europe/Berlin\\\"\"}],\"value\":\"the app''s zone is Europe/Berlin\",\"options\":[\"local\"],\"settles\":false,\"differs\":[]},{\"id\":\"reminder.late_booking\",\"cite\":[{\"n\":17,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"every new booking already gets a confirmation email\",\"options\":[\"skip\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"schedule.when\",\"reason\":\"Timing follows each class; reminder.lead_time covers it\"}]}\n"},"finish_reason":"stop"}]}'
