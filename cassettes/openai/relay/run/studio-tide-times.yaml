---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=9e4805512dc61a6d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Warn when a paddle class starts within 90 minutes of low tide, without ever blocking it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=dc3b36edd75aa936
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"booking\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"paddle\",\"tide\",\"class\",\"session\",\"schedule\",\"slot\",\"booking\",\"location\"],\"decisions\":[{\"id\":\"tides.effect\",\"title\":\"Tides affect classes by\",\"kind\":\"choice\",\"question\":\"What should the tides change about paddle classes?\",\"options\":[{\"id\":\"restrict\",\"label\":\"Blocking unsuitable times\",\"consequence\":\"Staff pick times; those outside the tide window are refused\",\"prunes\":[]},{\"id\":\"inform\",\"label\":\"Showing tides and warnings\",\"consequence\":\"Nothing is blocked; staff judge each class themselves\",\"prunes\":[\"tides.booked\",\"tides.missing\"]},{\"id\":\"generate\",\"label\":\"Setting class times automatically\",\"consequence\":\"The timetable shifts each day to follow the tide\",\"prunes\":[]}],\"recommend\":\"restrict\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Tide effect\",\"why\":\"Warning, blocking and automatic scheduling are different features.\",\"terms\":[\"tide\",\"schedule\",\"slot\",\"availability\"],\"requires\":[]},{\"id\":\"tides.rule\",\"title\":\"A suitable tide is\",\"kind\":\"choice\",\"question\":\"What makes the tide suitable for a class?\",\"options\":[{\"id\":\"window\",\"label\":\"A staff-set window around high or low tide\",\"consequence\":\"Needs only tide times; set for each location\",\"prunes\":[]},{\"id\":\"height\",\"label\":\"A staff-set water height range\",\"consequence\":\"Reflects spring and neap tides, but needs height predictions\",\"prunes\":[]}],\"recommend\":\"window\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"high_tide\",\"low_tide\",\"height\",\"location\"],\"requires\":[]},{\"id\":\"tides.source\",\"title\":\"Tide data comes from\",\"kind\":\"choice\",\"question\":\"Where should tide predictions come from?\",\"options\":[{\"id\":\"api\",\"label\":\"A tide service\",\"consequence\":\"Updates itself, but may need a key and fee\",\"prunes\":[]},{\"id\":\"table\",\"label\":\"Tables uploaded by staff\",\"consequence\":\"No outside service, but someone must keep them current\",\"prunes\":[]}],\"recommend\":\"api\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"noaa\",\"station\",\"forecast\"],\"requires\":[]},{\"id\":\"tides.booked\",\"title\":\"Booked classes at unsuitable tides\",\"kind\":\"choice\",\"question\":\"What happens to already booked classes that clash with the tide?\",\"options\":[{\"id\":\"flag\",\"label\":\"Flagged for staff\",\"consequence\":\"Bookings stand until someone moves or cancels them\",\"prunes\":[]},{\"id\":\"move\",\"label\":\"Moved automatically\",\"consequence\":\"Customers are told of a time they did not choose\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"high\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"booking\",\"reschedule\",\"cancel\"],\"requires\":[]},{\"id\":\"tides.missing\",\"title\":\"Without tide data\",\"kind\":\"choice\",\"question\":\"Can a class be scheduled when its tide data is unavailable?\",\"options\":[{\"id\":\"warn\",\"label\":\"Allow and flag as unchecked\",\"consequence\":\"Scheduling continues; staff must check the tide themselves\",\"prunes\":[]},{\"id\":\"block\",\"label\":\"Block scheduling\",\"consequence\":\"No unchecked classes, but data gaps hold up the timetable\",\"prunes\":[]}],\"recommend\":\"warn\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"tide\",\"availability\",\"fallback\"],\"requires\":[]},{\"id\":\"classes.locations\",\"title\":\"Class types and locations are recorded by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"paddle\",\"class_type\",\"location\",\"latitude\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=22dae4d737312e40
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"stack.auth\",\"cite\":[{\"n\":15,\"quote\":\"gem \\\"devise\\\"\"},{\"n\":10,\"quote\":\"class BookingsController\"}],\"value\":\"Devise, through authenticate_user!\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"today.schema\",\"cite\":[{\"n\":4,\"quote\":\"ActiveRecord::Migration[8.0]\"}],\"value\":\"Active Record migrations\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.code\",\"cite\":[{\"n\":9,\"quote\":\"class Booking < ApplicationRecord\"},{\"n\":10,\"quote\":\"class BookingsController\"}],\"value\":\"Lesson (starts_at, full?); Booking, which refuses full lessons; BookingsController, which lists upcoming lessons\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=3559a00094d1bbe8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"inform\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
