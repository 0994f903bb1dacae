---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=b2a54fca84c6160a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"payments.parts\", \"reason\": \"Nothing suggests instalments for a booking\"}], \"precedent\": \"\", \"terms\": [\"booking\", \"member\", \"price\", \"paid\", \"cancel\", \"capacity\", \"membership\", \"credit\"], \"decisions\": [{\"id\": \"booking.payment_required\", \"title\": \"Paying online is\", \"kind\": \"choice\", \"question\": \"Must members pay online to book, or can they still pay as they do now?\", \"options\": [{\"id\": \"optional\", \"label\": \"Optional\", \"consequence\": \"Current ways to pay remain; staff see who has paid\", \"prunes\": [\"booking.payment_hold\"]}, {\"id\": \"required\", \"label\": \"Required to book\", \"consequence\": \"A booking is confirmed only once paid\", \"prunes\": []}], \"recommend\": \"optional\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"booking\", \"paid\", \"cash\", \"status\"], \"requires\": []}, {\"id\": \"booking.cancel_refund\", \"title\": \"Cancelling a paid booking gives\", \"kind\": \"choice\", \"question\": \"What happens to the money when a paid booking is cancelled?\", \"options\": [{\"id\": \"refund\", \"label\": \"A refund before a cutoff\", \"consequence\": \"Refunds go out automatically; late cancellers lose the fee\", \"prunes\": []}, {\"id\": \"credit\", \"label\": \"Credit for another booking\", \"consequence\": \"You keep the money and must track balances\", \"prunes\": []}, {\"id\": \"manual\", \"label\": \"Whatever staff decide\", \"consequence\": \"Staff refund by hand; no money moves automatically\", \"prunes\": []}], \"recommend\": \"manual\", \"multi\": false, \"cost\": \"high\", \"undo\": \"hard\", \"header\": \"Refunds\", \"why\": \"This sets your refund policy and moves real money.\", \"terms\": [\"cancel\", \"refund\", \"credit\", \"cutoff\"], \"requires\": []}, {\"id\": \"booking.payment_hold\", \"title\": \"The spot during checkout\", \"kind\": \"choice\", \"question\": \"Is the spot held while the member pays?\", \"options\": [{\"id\": \"hold\", \"label\": \"Held briefly\", \"consequence\": \"Released if checkout is abandoned\", \"prunes\": []}, {\"id\": \"none\", \"label\": \"Taken only once paid\", \"consequence\": \"Two people may pay for the last spot, needing a refund\", \"prunes\": []}], \"recommend\": \"hold\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"capacity\", \"pending\", \"expires\"], \"requires\": []}, {\"id\": \"booking.prepaid\", \"title\": \"Prices, passes and memberships that cover bookings\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"price\", \"pass\", \"membership\", \"credit\"], \"requires\": []}], \"stated\": [{\"id\": \"payments.model\", \"span\": \"pay online when they book\", \"options\": [\"once\"]}]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=e92b09680d0b07fb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"payments.provider\", \"header\": \"Provider\", \"text\": \"Which provider should take members'' booking payments?\", \"why\": \"You need an account there, and payment history is hard to move.\", \"options\": [{\"id\": \"stripe\", \"label\": \"Stripe\", \"consequence\": \"Widely supported; you handle any tax on bookings\"}, {\"id\": \"reseller\", \"label\": \"A reseller such as Paddle\", \"consequence\": \"Handles tax for you, for a higher fee per booking\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=598a400b995ab1e2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"booking.confirmation_timing\", \"title\": \"The confirmation email goes out\", \"kind\": \"choice\", \"question\": \"Creating a booking sends its confirmation; should that wait for online payment?\", \"options\": [{\"id\": \"paid\", \"label\": \"After payment succeeds\", \"consequence\": \"Abandoned checkouts get no confirmation\", \"prunes\": []}, {\"id\": \"created\", \"label\": \"On booking, marked as unpaid\", \"consequence\": \"Immediate, but the booking may later lapse\", \"prunes\": []}], \"recommend\": \"paid\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"Confirmation\", \"why\": \"An unpaid booking would be confirmed at once.\", \"terms\": [\"after_create_commit\", \"BookingMailer\"], \"requires\": []}], \"verdicts\": [{\"id\": \"booking.confirmation_timing\", \"cite\": [{\"n\": 13, \"quote\": \"class Booking < ApplicationRecord\"}], \"value\": \"after_create_commit emails a confirmation for every new booking\", \"options\": [\"paid\"], \"settles\": false, \"differs\": []}, {\"id\": \"booking.payment_hold\", \"cite\": [{\"n\": 16, \"quote\": \"def full? = bookings.size >= capacity\"}], \"value\": \"Every booking counts toward capacity, so an unpaid one would hold a spot\", \"options\": [], \"settles\": false, \"differs\": []}, {\"id\": \"payments.settings\", \"cite\": [{\"n\": 14, \"quote\": \"config.x.online_payments = false\"}], \"value\": \"an online_payments flag, false by default\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"stack.jobs\", \"cite\": [{\"n\": 2, \"quote\": \"queue_adapter = :solid_queue\"}, {\"n\": 14, \"quote\": \"config.x.online_payments\"}], \"value\": \"the async adapter by default, Solid Queue in production\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [{\"id\": \"payments.model\", \"span\": \"pay online when they book\", \"options\": [\"once\"]}], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=b87f2cfe531a9385
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=0bf312f033672e40
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\": \"decides\", \"options\": [\"refund\"], \"reopens\": false}"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=f7b08e1ef5802ede
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"refunds.until\", \"reason\": \"Nothing ships; the 12-hour cutoff already governs refunds\"}, {\"id\": \"refunds.stock\", \"reason\": \"Bookings involve no stock or discount codes\"}], \"precedent\": \"\", \"terms\": [\"booking\", \"cancel\", \"destroy\", \"refund\", \"starts_at\", \"mollie\"], \"decisions\": [{\"id\": \"booking.late_cancel\", \"title\": \"Cancelling under 12 hours ahead\", \"kind\": \"choice\", \"question\": \"Can members still cancel once the refund cutoff has passed?\", \"options\": [{\"id\": \"no_refund\", \"label\": \"Allowed, without a refund\", \"consequence\": \"The spot is freed and you keep the fee\", \"prunes\": []}, {\"id\": \"blocked\", \"label\": \"Not allowed\", \"consequence\": \"The spot stays taken unless staff step in\", \"prunes\": []}], \"recommend\": \"no_refund\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"cancel\", \"destroy\", \"starts_at\"], \"requires\": []}, {\"id\": \"booking.staff_cancel\", \"title\": \"When staff cancel, members get\", \"kind\": \"choice\", \"question\": \"Does the 12-hour cutoff apply when your side cancels?\", \"options\": [{\"id\": \"full\", \"label\": \"A full refund at any time\", \"consequence\": \"Members never pay for something you called off\", \"prunes\": []}, {\"id\": \"manual\", \"label\": \"A refund by hand after the cutoff\", \"consequence\": \"Staff decide and must remember each refund\", \"prunes\": []}], \"recommend\": \"full\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"cancel\", \"dependent\", \"admin\"], \"requires\": []}, {\"id\": \"refunds.failure\", \"title\": \"If the refund fails\", \"kind\": \"choice\", \"question\": \"What happens to the cancellation if Mollie cannot refund?\", \"options\": [{\"id\": \"retry\", \"label\": \"Cancel, retry and alert staff\", \"consequence\": \"The spot is freed and the refund stays owed\", \"prunes\": []}, {\"id\": \"refuse\", \"label\": \"Keep the booking\", \"consequence\": \"The member must retry and may miss the cutoff\", \"prunes\": []}], \"recommend\": \"retry\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"refund\", \"retry\", \"job\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 6
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=84624526911e9d00
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [{\"id\": \"payments.account_deletion\", \"title\": \"When an account is deleted, its payments are\", \"kind\": \"choice\", \"question\": \"What happens to paid bookings when a member deletes their account?\", \"options\": [{\"id\": \"keep\", \"label\": \"Kept, with the usual refund rule\", \"consequence\": \"Upcoming bookings are cancelled; payment records survive the account\", \"prunes\": []}, {\"id\": \"block\", \"label\": \"Settled before deletion is allowed\", \"consequence\": \"Members cancel paid bookings first; payment records are kept\", \"prunes\": []}], \"recommend\": \"keep\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"hard\", \"header\": \"Deleted user\", \"why\": \"Deleting a user destroys their bookings, which could lose payments and skip refunds.\", \"terms\": [\"dependent\", \"destroy\", \"bookings\"], \"requires\": []}], \"verdicts\": [{\"id\": \"payments.account_deletion\", \"cite\": [{\"n\": 2, \"quote\": \"enum :role\"}], \"value\": \"Devise''s registerable lets users delete their account, which destroys their bookings\", \"options\": [\"keep\"], \"settles\": false, \"differs\": []}, {\"id\": \"today.roles\", \"cite\": [{\"n\": 2, \"quote\": \"member: 0, instructor: 1, owner: 2\"}, {\"n\": 3, \"quote\": \"default: 0\"}], \"value\": \"member (the default), instructor and owner\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 7
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=35e38d30e419767b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Let members pay online through Mollie when they book, with an automatic refund if they cancel at least 12 hours ahead.\", \"constraints\": []}"},"finish_reason":"stop"}]}'
