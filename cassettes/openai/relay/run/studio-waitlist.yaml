---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=45f85db0a610ee37
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"notify.reminder\",\"reason\":\"No reminders were asked for\"},{\"id\":\"notify.timing\",\"reason\":\"A digest would arrive too late for the class\"}],\"precedent\":\"\",\"terms\":[\"class\",\"booking\",\"waitlist\",\"cancel\",\"capacity\",\"member\",\"session\",\"credit\"],\"decisions\":[{\"id\":\"waitlist.payment_today\",\"title\":\"Classes are paid for with\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"credit\",\"pass\",\"membership\",\"payment\"],\"requires\":[]},{\"id\":\"waitlist.charge\",\"title\":\"Waitlisted people pay\",\"kind\":\"choice\",\"question\":\"If a class costs money or a credit, when is someone on the waitlist charged?\",\"options\":[{\"id\":\"on_entry\",\"label\":\"When they get the spot\",\"consequence\":\"Waiting is free; anyone unable to pay is skipped\",\"prunes\":[]},{\"id\":\"on_join\",\"label\":\"When they join the waitlist\",\"consequence\":\"Spots are paid for, but unused holds need refunding\",\"prunes\":[]}],\"recommend\":\"on_entry\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"credit\",\"charge\",\"refund\",\"booking\"],\"requires\":[]},{\"id\":\"waitlist.cutoff\",\"title\":\"The waitlist fills spots until\",\"kind\":\"choice\",\"question\":\"How close to the start can someone be moved into a class?\",\"options\":[{\"id\":\"cutoff\",\"label\":\"Two hours before class\",\"consequence\":\"People get notice; later spots are open to anyone\",\"prunes\":[]},{\"id\":\"start\",\"label\":\"Class starts\",\"consequence\":\"More spots are assigned, but some people hear too late\",\"prunes\":[]}],\"recommend\":\"cutoff\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"cutoff\",\"starts_at\",\"cancel\"],\"requires\":[]},{\"id\":\"waitlist.classes\",\"title\":\"Waitlists apply to\",\"kind\":\"choice\",\"question\":\"Which classes get a waitlist?\",\"options\":[{\"id\":\"all\",\"label\":\"Any full class\",\"consequence\":\"Works on every day with no setup\",\"prunes\":[]},{\"id\":\"chosen\",\"label\":\"Classes that staff choose\",\"consequence\":\"Staff switch it on for each class\",\"prunes\":[]}],\"recommend\":\"all\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"class\",\"capacity\",\"full\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=4e28e5482579f87d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"notify.channel\",\"header\":\"Notify by\",\"text\":\"How should people on the waitlist hear that they got a spot?\",\"why\":\"If they miss the message the night before, the mat still stays empty.\",\"options\":[{\"id\":\"in_app\",\"label\":\"A notice in the app\",\"consequence\":\"Needs a new screen; seen only on their next visit\"},{\"id\":\"email\",\"label\":\"Email\",\"consequence\":\"Reaches them outside the app; needs an unsubscribe link\"},{\"id\":\"push\",\"label\":\"Push to their phone or browser\",\"consequence\":\"Immediate, but each person must allow notifications first\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=e77a88ddc9b95173
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a waitlist for full classes so that cancelled spots get filled, and let people know when they got in.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=6d54a5d3dc1eac67
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"waitlist.storage\",\"title\":\"Waitlist places are stored\",\"kind\":\"choice\",\"question\":\"Every booking counts towards capacity and sends a confirmation; where should waitlist places live?\",\"options\":[{\"id\":\"separate\",\"label\":\"In their own table\",\"consequence\":\"A booking is created only when someone gets in\",\"prunes\":[]},{\"id\":\"status\",\"label\":\"As a booking status\",\"consequence\":\"Capacity checks and the confirmation must skip waiting bookings\",\"prunes\":[]}],\"recommend\":\"separate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Storage\",\"why\":\"Waiting people could fill the class and be told they are booked.\",\"terms\":[\"Booking\",\"full?\",\"after_create_commit\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"waitlist.storage\",\"cite\":[{\"n\":13,\"quote\":\"bookings.size >= capacity\"},{\"n\":12,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"all bookings count towards capacity, and creating one emails a confirmation\",\"options\":[\"separate\"],\"settles\":false,\"differs\":[]},{\"id\":\"notify.existing\",\"cite\":[{\"n\":15,\"quote\":\"class BookingMailer\"},{\"n\":12,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"a confirmation email when a booking is created\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"notify.channel\",\"cite\":[{\"n\":12,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":15,\"quote\":\"class BookingMailer\"}],\"value\":\"email, which already confirms every new booking\",\"options\":[\"email\"],\"settles\":true,\"differs\":[]},{\"id\":\"notify.sending\",\"cite\":[{\"n\":12,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"in the background with deliver_later, like booking confirmations\",\"options\":[\"background\"],\"settles\":true,\"differs\":[]},{\"id\":\"waitlist.payment_today\",\"cite\":[{\"n\":17,\"quote\":\"config.x.online_payments = false\"}],\"value\":\"the online_payments flag is set to false\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"waitlist.charge\",\"reason\":\"Online payments are off and bookings carry no charge\"},{\"id\":\"notify.read\",\"reason\":\"Email has no read state\"}]}\n"},"finish_reason":"stop"}]}'
