---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=4cb9185dd81b7949
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"booking\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"paddle\",\"tide\",\"lesson\",\"schedule\",\"starts_at\",\"location\",\"booking\"],\"decisions\":[{\"id\":\"tides.effect\",\"title\":\"Tides affect classes by\",\"kind\":\"choice\",\"question\":\"What should the tide do to a paddle class?\",\"options\":[{\"id\":\"warn\",\"label\":\"Showing the tide and warning staff\",\"consequence\":\"Staff still decide when classes run\",\"prunes\":[]},{\"id\":\"block\",\"label\":\"Blocking unsuitable times\",\"consequence\":\"Classes cannot be scheduled or booked at a bad tide\",\"prunes\":[]},{\"id\":\"follow\",\"label\":\"Setting class times\",\"consequence\":\"Start times shift each day with the tide\",\"prunes\":[]}],\"recommend\":\"warn\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Tide effect\",\"why\":\"A warning, a rule and an automatic timetable are different features.\",\"terms\":[\"paddle\",\"schedule\",\"starts_at\"],\"requires\":[]},{\"id\":\"tides.source\",\"title\":\"Tide times come from\",\"kind\":\"choice\",\"question\":\"Where should tide times for your launch spot come from?\",\"options\":[{\"id\":\"service\",\"label\":\"A tide data service\",\"consequence\":\"Automatic; needs a location and perhaps a paid key\",\"prunes\":[]},{\"id\":\"table\",\"label\":\"A table that staff upload\",\"consequence\":\"No outside service; someone must keep it current\",\"prunes\":[]}],\"recommend\":\"service\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"station\",\"latitude\"],\"requires\":[]},{\"id\":\"tides.rule\",\"title\":\"A suitable tide is\",\"kind\":\"choice\",\"question\":\"What makes the tide suitable for paddling?\",\"options\":[{\"id\":\"window\",\"label\":\"An adjustable window around high tide\",\"consequence\":\"Simple, but ignores how high the water gets\",\"prunes\":[]},{\"id\":\"height\",\"label\":\"Water above a set height\",\"consequence\":\"More exact; needs a threshold for your spot\",\"prunes\":[]}],\"recommend\":\"window\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"height\",\"duration\"],\"requires\":[]},{\"id\":\"tides.existing_classes\",\"title\":\"Booked classes at a bad tide\",\"kind\":\"choice\",\"question\":\"What happens to classes already booked at an unsuitable tide?\",\"options\":[{\"id\":\"flag\",\"label\":\"Are flagged for staff\",\"consequence\":\"Bookings stay until someone decides\",\"prunes\":[]},{\"id\":\"move\",\"label\":\"Are moved automatically\",\"consequence\":\"Attendees must be told and may not make it\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"reschedule\",\"cancel\"],\"requires\":[]},{\"id\":\"tides.class_model\",\"title\":\"How paddle classes and locations are recorded\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"paddle\",\"location\",\"lesson\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0e28c44b745fe135
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"paddle\",\"tide\",\"lesson\"],\"decisions\":[{\"id\":\"tides.missing\",\"title\":\"When tide data is missing\",\"kind\":\"choice\",\"question\":\"What happens to a paddle class with no tide data for its date?\",\"options\":[{\"id\":\"flag\",\"label\":\"It stays bookable, marked unchecked\",\"consequence\":\"Bookings continue; staff check the tide by hand\",\"prunes\":[]},{\"id\":\"hold\",\"label\":\"Booking waits for the data\",\"consequence\":\"No unchecked classes, but an outage stops bookings\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"booking\",\"validate\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3116414b032d9df2
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[],\"decisions\":[],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=cdd531bc5953a196
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"tides.class_model\",\"cite\":[{\"n\":17,\"quote\":\"class Lesson < ApplicationRecord\"},{\"n\":7,\"quote\":\"t.datetime :starts_at\"}],\"value\":\"a Lesson with discipline \\\"paddle\\\" and a starts_at time; no location or duration appears in the lines shown\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.schema\",\"cite\":[{\"n\":7,\"quote\":\"t.datetime :starts_at, null: false\"}],\"value\":\"Rails migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"booking.zone\",\"cite\":[{\"n\":11,\"quote\":\"config.time_zone = \\\"Europe/Berlin\\\"\"},{\"n\":7,\"quote\":\"t.datetime :starts_at\"}],\"value\":\"Rails datetimes, stored in UTC by default and shown in Europe/Berlin\",\"options\":[\"utc\"],\"settles\":false,\"differs\":[]},{\"id\":\"tides.existing_classes\",\"cite\":[{\"n\":15,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":17,\"quote\":\"class Lesson < ApplicationRecord\"}],\"value\":\"Booking mails members on creation; neither model notifies them when a lesson moves\",\"options\":[\"flag\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=06a3565f4bb8842c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"warn\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
