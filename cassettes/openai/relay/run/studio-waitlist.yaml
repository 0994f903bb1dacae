---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=e77a88ddc9b95173
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a waitlist for full classes so that cancelled spots get filled, and let people know when they got in.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=ba49e382b55337c0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [], \"dropped\": [{\"id\": \"notify.urgent\", \"reason\": \"One waitlist message needs no urgency tiers\"}, {\"id\": \"notify.read\", \"reason\": \"No notification inbox was asked for\"}], \"precedent\": \"\", \"terms\": [\"class\", \"booking\", \"cancel\", \"capacity\", \"waitlist\", \"member\", \"credit\", \"session\"], \"decisions\": [{\"id\": \"waitlist.payment\", \"title\": \"Waitlisted people pay\", \"kind\": \"choice\", \"question\": \"When is a waitlisted person charged or a class credit used?\", \"options\": [{\"id\": \"on_entry\", \"label\": \"When they get the spot\", \"consequence\": \"Waiting is free; a failed payment passes the spot on\", \"prunes\": []}, {\"id\": \"on_join\", \"label\": \"When they join the list\", \"consequence\": \"Spots are prepaid; those left out need refunds\", \"prunes\": []}, {\"id\": \"studio\", \"label\": \"At the studio\", \"consequence\": \"No payment handling; no-shows cost them nothing\", \"prunes\": []}], \"recommend\": \"on_entry\", \"multi\": false, \"cost\": \"high\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"payment\", \"credit\", \"pass\", \"membership\"], \"requires\": []}, {\"id\": \"waitlist.cutoff\", \"title\": \"Spots are filled until\", \"kind\": \"choice\", \"question\": \"How close to the class should the waitlist keep filling spots?\", \"options\": [{\"id\": \"two_hours\", \"label\": \"Two hours before\", \"consequence\": \"Covers overnight cancellations; later spots open to anyone\", \"prunes\": []}, {\"id\": \"start\", \"label\": \"The class starts\", \"consequence\": \"Fills more spots, but people may not see it in time\", \"prunes\": []}], \"recommend\": \"two_hours\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"cutoff\", \"starts_at\", \"cancel\"], \"requires\": []}, {\"id\": \"waitlist.late_fee\", \"title\": \"Cancelling after a late promotion\", \"kind\": \"choice\", \"question\": \"Can someone booked in at short notice cancel without penalty?\", \"options\": [{\"id\": \"free\", \"label\": \"Is free\", \"consequence\": \"Nobody pays for a spot they learned of too late\", \"prunes\": []}, {\"id\": \"usual\", \"label\": \"Follows the usual rules\", \"consequence\": \"People must leave the list in time to avoid penalties\", \"prunes\": []}], \"recommend\": \"free\", \"multi\": false, \"cost\": \"medium\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"late_cancel\", \"fee\", \"no_show\", \"refund\"], \"requires\": [{\"id\": \"booking.wait\", \"options\": [\"auto\"]}]}, {\"id\": \"waitlist.classes\", \"title\": \"Waitlists apply to\", \"kind\": \"choice\", \"question\": \"Which classes get a waitlist?\", \"options\": [{\"id\": \"all\", \"label\": \"Any full class\", \"consequence\": \"Works wherever a class fills up\", \"prunes\": []}, {\"id\": \"selected\", \"label\": \"Classes staff choose\", \"consequence\": \"Can start with Saturdays only; adds a switch\", \"prunes\": []}], \"recommend\": \"all\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"class\", \"capacity\", \"full\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=9e26b903316ae05f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\": [{\"id\": \"notify.channel\", \"header\": \"Notify by\", \"text\": \"How should people hear that they got a spot from the waitlist?\", \"why\": \"If they miss the message, the mat stays empty anyway.\", \"options\": [{\"id\": \"in_app\", \"label\": \"A list in the app\", \"consequence\": \"Needs a new screen; seen only on their next visit\"}, {\"id\": \"email\", \"label\": \"Email\", \"consequence\": \"Reaches them the night before without opening the app\"}, {\"id\": \"push\", \"label\": \"Push to phone or browser\", \"consequence\": \"Immediate, but each person must allow notifications first\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=2b03afec37252b1f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"notify.existing\", \"cite\": [{\"n\": 15, \"quote\": \"class Booking < ApplicationRecord\"}, {\"n\": 18, \"quote\": \"class BookingMailer\"}], \"value\": \"Creating any Booking queues a confirmation email through BookingMailer.confirmed\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"notify.channel\", \"cite\": [{\"n\": 18, \"quote\": \"class BookingMailer\"}, {\"n\": 15, \"quote\": \"class Booking < ApplicationRecord\"}], \"value\": \"Email, as for every confirmed booking today\", \"options\": [\"email\"], \"settles\": true, \"differs\": []}, {\"id\": \"waitlist.payment\", \"cite\": [{\"n\": 22, \"quote\": \"config.x.online_payments = false\"}, {\"n\": 19, \"quote\": \"def create\"}], \"value\": \"Online payments are off by default, and the booking action takes no payment\", \"options\": [\"studio\"], \"settles\": false, \"differs\": []}, {\"id\": \"today.schema\", \"cite\": [{\"n\": 11, \"quote\": \"ActiveRecord::Migration[8.0]\"}], \"value\": \"Active Record migrations\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"today.models\", \"cite\": [{\"n\": 15, \"quote\": \"class Booking\"}, {\"n\": 16, \"quote\": \"bookings.size >= capacity\"}], \"value\": \"User, Lesson and Booking; every Booking row counts toward a lesson''s capacity\", \"options\": [], \"settles\": true, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
