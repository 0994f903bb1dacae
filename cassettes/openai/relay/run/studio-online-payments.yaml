---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=3e212f54a0b143ad
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"payments.model\",\"header\":\"How they pay\",\"text\":\"How should members pay for their bookings?\",\"why\":\"Each is a different system, so a wrong guess means rebuilding it.\",\"options\":[{\"id\":\"once\",\"label\":\"Once per booking\",\"consequence\":\"One payment each time they book; the simplest\"},{\"id\":\"recurring\",\"label\":\"By subscription\",\"consequence\":\"Adds plans, renewals and handling of failed payments\"},{\"id\":\"marketplace\",\"label\":\"To each other, through you\",\"consequence\":\"Adds seller sign-up, payouts and legal duties\"}]},{\"id\":\"payments.provider\",\"header\":\"Provider\",\"text\":\"Which provider should take members'' payments?\",\"why\":\"You need an account there, and saved cards and payment history are hard to move.\",\"options\":[{\"id\":\"stripe\",\"label\":\"Stripe\",\"consequence\":\"Widely supported; you handle sales tax yourself\"},{\"id\":\"reseller\",\"label\":\"A reseller such as Paddle\",\"consequence\":\"Handles tax for you, for a higher fee\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=98d8a0c6c1cf81e7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"once\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d05a14763bd9250a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0b434cedf9a33281
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"booking\",\"member\",\"price\",\"payment\",\"cancel\",\"capacity\",\"membership\",\"credit\"],\"decisions\":[{\"id\":\"booking.payment_required\",\"title\":\"Paying online is\",\"kind\":\"choice\",\"question\":\"Must members pay online to book, or can they still pay the way they do today?\",\"options\":[{\"id\":\"optional\",\"label\":\"Optional\",\"consequence\":\"Booking works as today; staff see who still owes\",\"prunes\":[\"booking.unpaid_hold\"]},{\"id\":\"required\",\"label\":\"Required to book\",\"consequence\":\"No booking is confirmed until it has been paid\",\"prunes\":[]}],\"recommend\":\"optional\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"paid\",\"status\"],\"requires\":[]},{\"id\":\"booking.cancel_refund\",\"title\":\"Cancelling a paid booking gives\",\"kind\":\"choice\",\"question\":\"What happens to the money when a member cancels a paid booking?\",\"options\":[{\"id\":\"refund\",\"label\":\"A refund until a cutoff\",\"consequence\":\"Money returns automatically; late cancellations forfeit the payment\",\"prunes\":[]},{\"id\":\"credit\",\"label\":\"Credit for another booking\",\"consequence\":\"You keep the money and track a balance per member\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"A refund if staff decide\",\"consequence\":\"Nothing moves automatically; staff handle each case\",\"prunes\":[]}],\"recommend\":\"refund\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Refunds\",\"why\":\"This sets who keeps real money, and refunds cannot be recalled.\",\"terms\":[\"cancel\",\"refund\",\"cutoff\",\"credit\"],\"requires\":[]},{\"id\":\"booking.price_source\",\"title\":\"The price comes from\",\"kind\":\"choice\",\"question\":\"Where is the price of a booking set?\",\"options\":[{\"id\":\"per_item\",\"label\":\"Each bookable item\",\"consequence\":\"Staff set prices; unpriced items book without payment\",\"prunes\":[]},{\"id\":\"flat\",\"label\":\"One flat price\",\"consequence\":\"A single setting; every booking costs the same\",\"prunes\":[]}],\"recommend\":\"per_item\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"price\",\"fee\",\"amount\"],\"requires\":[]},{\"id\":\"booking.unpaid_hold\",\"title\":\"During checkout the place is\",\"kind\":\"choice\",\"question\":\"Is the place held while the member pays?\",\"options\":[{\"id\":\"held\",\"label\":\"Held briefly\",\"consequence\":\"Released if payment fails or is abandoned\",\"prunes\":[]},{\"id\":\"open\",\"label\":\"Open until paid\",\"consequence\":\"Someone else may take it, forcing a refund\",\"prunes\":[]}],\"recommend\":\"held\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"capacity\",\"pending\",\"expires_at\"],\"requires\":[]},{\"id\":\"booking.prepaid\",\"title\":\"Memberships or passes that already cover bookings\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"membership\",\"pass\",\"credit\",\"plan\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=37471273a0a398f3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"booking.confirmation_timing\",\"title\":\"When paying online, confirmation is sent\",\"kind\":\"choice\",\"question\":\"Creating a booking emails a confirmation at once; should that wait for payment?\",\"options\":[{\"id\":\"paid\",\"label\":\"After payment succeeds\",\"consequence\":\"Abandoned checkouts never get a confirmation\",\"prunes\":[]},{\"id\":\"created\",\"label\":\"At booking, marked as awaiting payment\",\"consequence\":\"Needs new wording and a follow-up if payment fails\",\"prunes\":[]}],\"recommend\":\"paid\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"after_create_commit\",\"BookingMailer\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"booking.confirmation_timing\",\"cite\":[{\"n\":11,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"Every new booking queues a confirmation email as soon as it is committed\",\"options\":[\"paid\"],\"settles\":false,\"differs\":[]},{\"id\":\"payments.settings\",\"cite\":[{\"n\":12,\"quote\":\"config.x.online_payments = false\"}],\"value\":\"An online_payments flag is set to false in the application config; no reader of it is shown\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"booking.unpaid_hold\",\"cite\":[{\"n\":14,\"quote\":\"def full? = bookings.size >= capacity\"},{\"n\":11,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"Every booking counts toward capacity, checked only on creation, so an unpaid one would hold a place until removed\",\"options\":[\"held\"],\"settles\":false,\"differs\":[]},{\"id\":\"payments.buys\",\"cite\":[{\"n\":11,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"A Booking links one user to one lesson\",\"options\":[\"order\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"payments.model\",\"span\":\"pay online when they book\",\"options\":[\"once\"]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=10a63023f49250ce
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"refund\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 6
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=9c1a1b9b45e5f8fe
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"refunds.until\",\"reason\":\"Nothing ships; the 12-hour cutoff and late cancellation cover this\"},{\"id\":\"refunds.stock\",\"reason\":\"Class bookings have no stock or discount codes\"}],\"precedent\":\"\",\"terms\":[\"Booking\",\"cancel\",\"destroy\",\"starts_at\",\"refund\",\"payment\"],\"decisions\":[{\"id\":\"booking.late_cancel\",\"title\":\"Cancelling under 12 hours ahead\",\"kind\":\"choice\",\"question\":\"Can a member still cancel less than 12 hours before class?\",\"options\":[{\"id\":\"no_refund\",\"label\":\"Allowed, without a refund\",\"consequence\":\"The place is freed; the member is warned first\",\"prunes\":[]},{\"id\":\"blocked\",\"label\":\"Only through staff\",\"consequence\":\"The place stays taken unless staff step in\",\"prunes\":[]}],\"recommend\":\"no_refund\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"cancel\",\"destroy\",\"starts_at\",\"policy\"],\"requires\":[]},{\"id\":\"booking.studio_cancel\",\"title\":\"When the studio cancels a class\",\"kind\":\"choice\",\"question\":\"Are members refunded when the studio cancels, even inside 12 hours?\",\"options\":[{\"id\":\"always\",\"label\":\"Everyone is refunded automatically\",\"consequence\":\"The cutoff applies only to members'' own cancellations\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"Staff refund by hand\",\"consequence\":\"Leaves room to rebook, but refunds can be missed\",\"prunes\":[]}],\"recommend\":\"always\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"lesson\",\"cancel\",\"dependent\",\"destroy\"],\"requires\":[]},{\"id\":\"refunds.failure\",\"title\":\"If the automatic refund fails\",\"kind\":\"choice\",\"question\":\"Does the cancellation stand when the refund cannot be made?\",\"options\":[{\"id\":\"retry\",\"label\":\"Cancel anyway, retry and alert staff\",\"consequence\":\"The place is freed and the refund stays recorded as owed\",\"prunes\":[]},{\"id\":\"keep\",\"label\":\"Keep the booking and show an error\",\"consequence\":\"The member must try again and may miss the cutoff\",\"prunes\":[]}],\"recommend\":\"retry\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refund\",\"retry\",\"job\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 7
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=5530a46a2d30e2f2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"payments.deleted_booking\",\"title\":\"Payment records when a booking is deleted\",\"kind\":\"choice\",\"question\":\"Deleting a lesson or user destroys their bookings, so what happens when those bookings are paid?\",\"options\":[{\"id\":\"keep\",\"label\":\"Are kept apart from the booking\",\"consequence\":\"Deletion still works; refunds and payment history survive it\",\"prunes\":[]},{\"id\":\"block\",\"label\":\"Block the deletion\",\"consequence\":\"Paid lessons and their members must be cancelled or deactivated instead\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Paid records\",\"why\":\"A payment reference stored on the booking would vanish with it.\",\"terms\":[\"dependent: :destroy\",\"bookings\",\"payment\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"payments.deleted_booking\",\"cite\":[{\"n\":6,\"quote\":\"class Lesson\"},{\"n\":2,\"quote\":\"enum :role\"}],\"value\":\"both Lesson and User destroy their bookings when deleted\",\"options\":[\"keep\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.roles\",\"cite\":[{\"n\":2,\"quote\":\"member: 0, instructor: 1, owner: 2\"}],\"value\":\"member (the default), instructor and owner\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"refunds.reference\",\"cite\":[{\"n\":5,\"quote\":\"t.datetime :starts_at\"}],\"value\":\"none on bookings, created with only a user, a lesson and timestamps\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 8
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=cf5420a74e03e1e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let members pay online for each class when they book, in euros through Mollie, with an automatic refund if the booking is cancelled at least 12 hours ahead.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
