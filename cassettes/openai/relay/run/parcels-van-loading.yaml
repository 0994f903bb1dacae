---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1ab61fd19de7ed16
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"parcel\",\"stop\",\"route\",\"van\",\"vehicle\",\"dimensions\",\"weight\",\"upright\"],\"decisions\":[{\"id\":\"load.layout\",\"title\":\"Parcels are placed\",\"kind\":\"choice\",\"question\":\"Are parcels stacked in an open cargo bay or put on shelves?\",\"options\":[{\"id\":\"floor\",\"label\":\"In stacks in an open bay\",\"consequence\":\"Plans 3D positions, with support checked for each box\",\"prunes\":[]},{\"id\":\"shelves\",\"label\":\"On shelves, with bulky ones on the floor\",\"consequence\":\"Assigns shelf slots; needs each van''s racking layout\",\"prunes\":[]}],\"recommend\":\"floor\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Van layout\",\"why\":\"Stacking and shelving need different algorithms, and the wrong plan is unusable.\",\"terms\":[\"van\",\"shelf\",\"rack\",\"cargo\"],\"requires\":[]},{\"id\":\"load.access\",\"title\":\"Drivers reach parcels from\",\"kind\":\"choice\",\"question\":\"How do drivers get at the load?\",\"options\":[{\"id\":\"rear\",\"label\":\"The rear doors only\",\"consequence\":\"Last stops go deepest; works in any van\",\"prunes\":[]},{\"id\":\"side\",\"label\":\"Rear and side doors\",\"consequence\":\"More is reachable; needs the door positions\",\"prunes\":[]},{\"id\":\"aisle\",\"label\":\"A walk-in aisle\",\"consequence\":\"Easiest access, but the aisle takes cargo space\",\"prunes\":[]}],\"recommend\":\"rear\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Access\",\"why\":\"This defines reachable, which the whole plan is built around.\",\"terms\":[\"door\",\"aisle\",\"vehicle\"],\"requires\":[]},{\"id\":\"load.conflicts\",\"title\":\"When the rules can''t all be met\",\"kind\":\"choice\",\"question\":\"What should happen when no plan is found that meets every rule?\",\"options\":[{\"id\":\"relax\",\"label\":\"Keep safety rules and relax reachability\",\"consequence\":\"Flags blocked parcels and lists any that don''t fit\",\"prunes\":[]},{\"id\":\"leave\",\"label\":\"Keep every rule and leave parcels out\",\"consequence\":\"No digging, but some deliveries need another van\",\"prunes\":[]},{\"id\":\"fail\",\"label\":\"Stop and explain\",\"consequence\":\"Loaders have no plan until the route changes\",\"prunes\":[]}],\"recommend\":\"relax\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"capacity\",\"overflow\",\"payload\"],\"requires\":[]},{\"id\":\"load.output\",\"title\":\"Loaders get\",\"kind\":\"choice\",\"question\":\"In what form should loaders get the plan?\",\"options\":[{\"id\":\"sheet\",\"label\":\"A printable loading order with named zones\",\"consequence\":\"Quick to follow; positions are approximate\",\"prunes\":[]},{\"id\":\"diagram\",\"label\":\"A loading order with diagrams\",\"consequence\":\"Shows exact positions; more to build and read\",\"prunes\":[]},{\"id\":\"data\",\"label\":\"Coordinates in a data file\",\"consequence\":\"Needs another tool before loaders can use it\",\"prunes\":[]}],\"recommend\":\"sheet\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"manifest\",\"print\",\"label\"],\"requires\":[]},{\"id\":\"load.vans\",\"title\":\"Van dimensions and weight limits come from\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"vehicle\",\"van\",\"payload\",\"capacity\"],\"requires\":[]},{\"id\":\"load.input\",\"title\":\"Format and units of stops and parcels\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"stop\",\"parcel\",\"manifest\",\"weight\",\"upright\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=add27986efc4dc8b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"request.code\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=6524fa4d3969b2bc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"shelves\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=60c3cd3d54febf82
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a command to this repo that takes the day''s stops in driving order, with each parcel''s dimensions and weight, and works out where each parcel goes in a van with three shelves a side and rear doors only.\",\"constraints\":[\"whatever is needed next is reachable without moving other things\",\"Heavy boxes can''t sit on light ones\",\"some are marked this-side-up\",\"the weight shouldn''t all end up on one side\",\"It doesn''t have to be optimal, just clearly better than what the loaders do by eye at five in the morning.\"]}\n"},"finish_reason":"stop"}]}'
