---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=cf427c9694e030e2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"booking\",\"member\",\"price\",\"payment\",\"slot\",\"cancel\",\"membership\",\"checkout\"],\"decisions\":[{\"id\":\"booking.payment_required\",\"title\":\"Paying online is\",\"kind\":\"choice\",\"question\":\"Must members pay online to book, or can they still pay the way they do now?\",\"options\":[{\"id\":\"optional\",\"label\":\"Optional\",\"consequence\":\"Bookings confirm as today; staff collect what is unpaid\",\"prunes\":[\"booking.unpaid_hold\"]},{\"id\":\"required\",\"label\":\"Required to book\",\"consequence\":\"No unpaid bookings; members must have a card\",\"prunes\":[]}],\"recommend\":\"optional\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"confirmed\",\"paid\"],\"requires\":[]},{\"id\":\"booking.paid_cancellation\",\"title\":\"Cancelling a paid booking\",\"kind\":\"choice\",\"question\":\"What happens to the money when a paid booking is cancelled?\",\"options\":[{\"id\":\"manual\",\"label\":\"Staff decide and refund by hand\",\"consequence\":\"No money moves automatically; staff handle each case\",\"prunes\":[]},{\"id\":\"automatic\",\"label\":\"Refunded automatically before a cutoff\",\"consequence\":\"Early cancellations get money back; late ones forfeit it\",\"prunes\":[]},{\"id\":\"credit\",\"label\":\"Credit for a later booking\",\"consequence\":\"You keep the money; members need a credit balance\",\"prunes\":[]}],\"recommend\":\"manual\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Cancellation\",\"why\":\"This sets your refund policy, and money paid back cannot be recalled.\",\"terms\":[\"cancel\",\"refund\",\"cutoff\",\"credit\"],\"requires\":[]},{\"id\":\"booking.unpaid_hold\",\"title\":\"While a member is paying, the place is\",\"kind\":\"choice\",\"question\":\"Is the place held while the member pays?\",\"options\":[{\"id\":\"hold\",\"label\":\"Held briefly, then released\",\"consequence\":\"Nobody pays for a place that someone else took\",\"prunes\":[]},{\"id\":\"open\",\"label\":\"Open until payment succeeds\",\"consequence\":\"Two members may pay, and one needs a refund\",\"prunes\":[]}],\"recommend\":\"hold\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"pending\",\"hold\",\"capacity\",\"slot\"],\"requires\":[{\"id\":\"booking.payment_required\",\"options\":[\"required\"]}]},{\"id\":\"booking.price_source\",\"title\":\"Booking prices and what membership covers\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"price\",\"fee\",\"rate\",\"membership\",\"credit\"],\"requires\":[]}],\"stated\":[{\"id\":\"payments.model\",\"span\":\"pay online when they book\",\"options\":[\"once\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=3e212f54a0b143ad
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"payments.model\",\"header\":\"How they pay\",\"text\":\"How should members pay for their bookings?\",\"why\":\"Each is a different system, so a wrong guess means rebuilding it.\",\"options\":[{\"id\":\"once\",\"label\":\"Once per booking\",\"consequence\":\"One payment each time they book; the simplest\"},{\"id\":\"recurring\",\"label\":\"By subscription\",\"consequence\":\"Adds plans, renewals and handling of failed payments\"},{\"id\":\"marketplace\",\"label\":\"To each other, through you\",\"consequence\":\"Adds seller sign-up, payouts and legal duties\"}]},{\"id\":\"payments.provider\",\"header\":\"Provider\",\"text\":\"Which provider should take members'' payments?\",\"why\":\"You need an account there, and saved cards and payment history are hard to move.\",\"options\":[{\"id\":\"stripe\",\"label\":\"Stripe\",\"consequence\":\"Widely supported; you handle sales tax yourself\"},{\"id\":\"reseller\",\"label\":\"A reseller such as Paddle\",\"consequence\":\"Handles tax for you, for a higher fee\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=3555ecc732eb1955
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"booking.lesson_deletion\",\"title\":\"Deleting a lesson with paid bookings\",\"kind\":\"choice\",\"question\":\"Deleting a lesson destroys its bookings; what should happen once some are paid?\",\"options\":[{\"id\":\"block\",\"label\":\"Block it until they are refunded\",\"consequence\":\"No paid booking disappears while money is owed\",\"prunes\":[]},{\"id\":\"cancel\",\"label\":\"Cancel the lesson and refund\",\"consequence\":\"Bookings stay on record and members are repaid automatically\",\"prunes\":[]}],\"recommend\":\"block\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Paid lessons\",\"why\":\"Paid bookings would vanish with no refund.\",\"terms\":[\"Lesson\",\"bookings\",\"dependent\"],\"requires\":[]},{\"id\":\"booking.confirmation_timing\",\"title\":\"The confirmation email goes out\",\"kind\":\"choice\",\"question\":\"Bookings are confirmed by email on creation; should that wait for an online payment?\",\"options\":[{\"id\":\"paid\",\"label\":\"After payment succeeds\",\"consequence\":\"Abandoned checkouts get no confirmation\",\"prunes\":[]},{\"id\":\"created\",\"label\":\"On booking, as now\",\"consequence\":\"Members may be confirmed without having paid\",\"prunes\":[]}],\"recommend\":\"paid\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Confirmation\",\"why\":\"An unpaid booking would be confirmed.\",\"terms\":[\"after_create_commit\",\"BookingMailer\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"booking.lesson_deletion\",\"cite\":[{\"n\":8,\"quote\":\"class Lesson < ApplicationRecord\"}],\"value\":\"destroying a lesson destroys its bookings\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"booking.confirmation_timing\",\"cite\":[{\"n\":9,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"the confirmation is queued as soon as a booking is created\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"stack.payments\",\"cite\":[{\"n\":10,\"quote\":\"config.x.online_payments = false\"}],\"value\":\"an online_payments flag exists, set to false\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"booking.unpaid_hold\",\"cite\":[{\"n\":9,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"capacity is checked when a booking is created\",\"options\":[\"hold\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"payments.model\",\"span\":\"pay online when they book\",\"options\":[\"once\"]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=98d8a0c6c1cf81e7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"once\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d05a14763bd9250a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=494eddd32ad17baf
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"automatic\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 6
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=fceeb23ef48ff76c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let members pay online for each class when they book, in euros through the existing Mollie account, with an automatic refund if the booking is cancelled at least 12 hours ahead.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
