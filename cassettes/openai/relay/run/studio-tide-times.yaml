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
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"booking\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"paddle\",\"class\",\"lesson\",\"tide\",\"schedule\",\"location\",\"booking\",\"start_time\"],\"decisions\":[{\"id\":\"tides.effect\",\"title\":\"Tides affect classes by\",\"kind\":\"choice\",\"question\":\"What should the tide do to a paddle class?\",\"options\":[{\"id\":\"warn\",\"label\":\"Showing the tide and warning staff\",\"consequence\":\"Staff still pick times and see when one is unsuitable\",\"prunes\":[]},{\"id\":\"block\",\"label\":\"Blocking unsuitable times\",\"consequence\":\"Classes can''t be scheduled or booked outside the tide window\",\"prunes\":[]},{\"id\":\"follow\",\"label\":\"Setting class times\",\"consequence\":\"Start times shift each day to follow the tide\",\"prunes\":[]}],\"recommend\":\"warn\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Tide effect\",\"why\":\"A warning, a booking rule and automatic scheduling are different features.\",\"terms\":[\"class\",\"schedule\",\"validate\",\"availability\"],\"requires\":[]},{\"id\":\"tides.source\",\"title\":\"Tide times come from\",\"kind\":\"choice\",\"question\":\"Where should tide predictions come from?\",\"options\":[{\"id\":\"service\",\"label\":\"A tide service\",\"consequence\":\"Automatic, but may need a key and a fee\",\"prunes\":[]},{\"id\":\"table\",\"label\":\"A table that staff upload\",\"consequence\":\"No outside service, but someone must keep it current\",\"prunes\":[]}],\"recommend\":\"service\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"weather\",\"forecast\",\"station\"],\"requires\":[]},{\"id\":\"tides.rule\",\"title\":\"A suitable tide is\",\"kind\":\"choice\",\"question\":\"What makes the tide suitable for a class?\",\"options\":[{\"id\":\"window\",\"label\":\"A window around high or low tide\",\"consequence\":\"Staff set the hours either side for each location\",\"prunes\":[]},{\"id\":\"height\",\"label\":\"A range of water heights\",\"consequence\":\"Needs height predictions for the whole class\",\"prunes\":[]}],\"recommend\":\"window\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"location\",\"duration\"],\"requires\":[]},{\"id\":\"tides.existing_classes\",\"title\":\"Scheduled classes at a bad tide\",\"kind\":\"choice\",\"question\":\"What happens to classes already scheduled at an unsuitable tide?\",\"options\":[{\"id\":\"flag\",\"label\":\"Are flagged for staff\",\"consequence\":\"Bookings stand until someone decides\",\"prunes\":[]},{\"id\":\"move\",\"label\":\"Are moved automatically\",\"consequence\":\"Booked customers are told of a new time\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"reschedule\",\"cancel\"],\"requires\":[{\"id\":\"tides.effect\",\"options\":[\"block\",\"follow\"]}]},{\"id\":\"tides.class_model\",\"title\":\"How paddle classes and their locations are recorded\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"paddle\",\"class_type\",\"location\",\"latitude\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=eb25d9646629691e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"tides.class_model\",\"cite\":[{\"n\":7,\"quote\":\"class Lesson < ApplicationRecord\"}],\"value\":\"paddle classes are Lessons with discipline \\\"paddle\\\"; the model declares no location association\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"booking.zone\",\"cite\":[{\"n\":12,\"quote\":\"config.time_zone = \\\"Europe/Berlin\\\"\"}],\"value\":\"the app''s zone is Europe/Berlin\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tides.existing_classes\",\"cite\":[{\"n\":15,\"quote\":\"class Booking\"},{\"n\":7,\"quote\":\"class Lesson\"}],\"value\":\"bookings are confirmed by email on creation; neither model notifies anyone of a time change\",\"options\":[\"flag\"],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=56e2b4e9925cd053
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"warn\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=9e4805512dc61a6d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Warn when a paddle class starts within 90 minutes of low tide, without ever blocking it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
