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
        body: operation=expand&instruction=00033525ff2c5ac9&input=d7051a14f431c9b5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"booking\",\"member\",\"price\",\"payment\",\"cancel\",\"capacity\",\"membership\",\"credit\"],\"decisions\":[{\"id\":\"booking.payment_required\",\"title\":\"Paying online is\",\"kind\":\"choice\",\"question\":\"Must members pay online to book, or can they still pay as they do now?\",\"options\":[{\"id\":\"optional\",\"label\":\"Optional\",\"consequence\":\"Current ways to pay remain; staff see who still owes\",\"prunes\":[\"booking.hold\"]},{\"id\":\"required\",\"label\":\"Required to book\",\"consequence\":\"No unpaid bookings, but members need a card\",\"prunes\":[]}],\"recommend\":\"optional\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"paid\",\"cash\",\"status\"],\"requires\":[]},{\"id\":\"booking.cancel_refund\",\"title\":\"Cancelling a paid booking\",\"kind\":\"choice\",\"question\":\"What happens to the money when a member cancels a paid booking?\",\"options\":[{\"id\":\"manual\",\"label\":\"Staff decide on a refund\",\"consequence\":\"No money moves automatically; staff handle each case\",\"prunes\":[]},{\"id\":\"cutoff\",\"label\":\"Refunds automatically before a cutoff\",\"consequence\":\"No staff work; late cancellations forfeit the payment\",\"prunes\":[]},{\"id\":\"credit\",\"label\":\"Gives credit for another booking\",\"consequence\":\"You keep the money, but must track member balances\",\"prunes\":[]}],\"recommend\":\"manual\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Refunds\",\"why\":\"This sets your policy on returning members'' money.\",\"terms\":[\"cancel\",\"refund\",\"cutoff\",\"credit\"],\"requires\":[]},{\"id\":\"booking.hold\",\"title\":\"While a member pays, the place is\",\"kind\":\"choice\",\"question\":\"Is the place held during checkout?\",\"options\":[{\"id\":\"held\",\"label\":\"Held for a short time\",\"consequence\":\"No overselling; abandoned checkouts briefly block a place\",\"prunes\":[]},{\"id\":\"open\",\"label\":\"Open until payment succeeds\",\"consequence\":\"Two people may pay for the last place, needing refunds\",\"prunes\":[]}],\"recommend\":\"held\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"capacity\",\"pending\",\"hold\",\"waitlist\"],\"requires\":[{\"id\":\"booking.payment_required\",\"options\":[\"required\"]}]},{\"id\":\"booking.coverage\",\"title\":\"Bookings already covered by memberships or passes\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"membership\",\"pass\",\"credit\",\"price\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=2c42d93172e7370c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"booking.confirmation\",\"title\":\"The confirmation email is sent\",\"kind\":\"choice\",\"question\":\"Creating a booking emails a confirmation at once; should that wait for payment?\",\"options\":[{\"id\":\"paid\",\"label\":\"After payment, when paying online\",\"consequence\":\"Abandoned checkouts never get a confirmation\",\"prunes\":[]},{\"id\":\"created\",\"label\":\"On booking, as today\",\"consequence\":\"Members may be told they are confirmed without having paid\",\"prunes\":[]}],\"recommend\":\"paid\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Confirmation\",\"why\":\"A booking created before checkout would be confirmed while unpaid.\",\"terms\":[\"after_create_commit\",\"BookingMailer\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"booking.confirmation\",\"cite\":[{\"n\":11,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"an after_create_commit callback queues BookingMailer.confirmed for every new booking\",\"options\":[\"paid\"],\"settles\":false,\"differs\":[]},{\"id\":\"payments.settings\",\"cite\":[{\"n\":12,\"quote\":\"config.x.online_payments = false\"}],\"value\":\"an online_payments flag, set to false in the application config\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.jobs\",\"cite\":[{\"n\":2,\"quote\":\"queue_adapter = :solid_queue\"},{\"n\":12,\"quote\":\"config.x.online_payments\"}],\"value\":\"Active Job: async by default, Solid Queue in production\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"booking.hold\",\"cite\":[{\"n\":11,\"quote\":\"class Booking < ApplicationRecord\"}],\"value\":\"Booking checks lesson.full? on create, so one created after payment could be refused\",\"options\":[\"held\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"payments.model\",\"span\":\"pay online when they book\",\"options\":[\"once\"]}],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=96c23112f1f24b62
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"cutoff\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 6
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=58f6cd349fdaf653
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"refunds.until\",\"reason\":\"Classes don''t ship; the cutoff is measured before class starts\"},{\"id\":\"refunds.stock\",\"reason\":\"No stock or discount codes are involved\"}],\"precedent\":\"\",\"terms\":[\"Booking\",\"cancel\",\"destroy\",\"refund\",\"starts_at\",\"Mollie\"],\"decisions\":[{\"id\":\"booking.late_cancel\",\"title\":\"Cancelling under 12 hours ahead\",\"kind\":\"choice\",\"question\":\"Can members still cancel less than 12 hours before the class?\",\"options\":[{\"id\":\"no_refund\",\"label\":\"Is allowed, without a refund\",\"consequence\":\"Frees the place; members are warned before confirming\",\"prunes\":[]},{\"id\":\"blocked\",\"label\":\"Is not allowed\",\"consequence\":\"The place stays taken unless staff step in\",\"prunes\":[]}],\"recommend\":\"no_refund\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"cancel\",\"destroy\",\"starts_at\"],\"requires\":[]},{\"id\":\"booking.studio_cancel\",\"title\":\"When staff cancel a class\",\"kind\":\"choice\",\"question\":\"Are members refunded when staff cancel a class, even inside the 12 hours?\",\"options\":[{\"id\":\"always\",\"label\":\"Everyone is refunded automatically\",\"consequence\":\"Nobody pays for a class that didn''t run\",\"prunes\":[]},{\"id\":\"manual\",\"label\":\"Staff refund by hand\",\"consequence\":\"Leaves room to rebook, but refunds can be forgotten\",\"prunes\":[]}],\"recommend\":\"always\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"lesson\",\"cancel\",\"refund\"],\"requires\":[]},{\"id\":\"refunds.failure\",\"title\":\"If the refund fails\",\"kind\":\"choice\",\"question\":\"Does the cancellation stand if Mollie cannot make the refund?\",\"options\":[{\"id\":\"retry\",\"label\":\"Cancel anyway, retry and tell staff\",\"consequence\":\"The place is freed and the refund stays owed\",\"prunes\":[]},{\"id\":\"keep\",\"label\":\"Keep the booking and show an error\",\"consequence\":\"The member must retry and may miss the cutoff\",\"prunes\":[]}],\"recommend\":\"retry\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"refund\",\"retry_on\",\"Mollie\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 7
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=20d81bd9539ca99f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"payments.cascade\",\"title\":\"When a lesson or member is deleted, payments are\",\"kind\":\"choice\",\"question\":\"Deleting a lesson or member destroys their bookings; what happens to the payments for them?\",\"options\":[{\"id\":\"keep\",\"label\":\"Kept as separate records\",\"consequence\":\"Deletion works as now, and refunds stay traceable\",\"prunes\":[]},{\"id\":\"block\",\"label\":\"Protected by blocking the deletion\",\"consequence\":\"Lessons and members with paid bookings need deactivating instead\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Deletions\",\"why\":\"Payment details stored on a booking would vanish with it.\",\"terms\":[\"dependent\",\"destroy\",\"bookings\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"payments.cascade\",\"cite\":[{\"n\":6,\"quote\":\"class Lesson < ApplicationRecord\"},{\"n\":2,\"quote\":\"enum :role\"}],\"value\":\"both Lesson and User destroy their bookings when deleted\",\"options\":[\"keep\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.roles\",\"cite\":[{\"n\":2,\"quote\":\"member: 0, instructor: 1, owner: 2\"}],\"value\":\"member (the default), instructor and owner\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"booking.studio_cancel\",\"cite\":[{\"n\":6,\"quote\":\"class Lesson < ApplicationRecord\"}],\"value\":\"destroying a lesson destroys its bookings, so refunds must cover that path too\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 8
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=3a6f057782f3e0bb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Let members pay online through Mollie when they book, with one payment per class in euros, refunded automatically if they cancel at least 12 hours ahead.\",\"constraints\":[]}"},"finish_reason":"stop"}]}'
