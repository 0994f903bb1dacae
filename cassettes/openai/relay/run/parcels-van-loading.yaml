---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=1d71e27f095aecab
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"parcel\",\"stop\",\"route\",\"van\",\"vehicle\",\"dimensions\",\"weight\",\"manifest\"],\"decisions\":[{\"id\":\"van.layout\",\"title\":\"Inside the van\",\"kind\":\"choice\",\"question\":\"How are parcels held and reached in your vans?\",\"options\":[{\"id\":\"floor\",\"label\":\"Stacked on the floor, reached from doors\",\"consequence\":\"Plans supported stacks around configurable rear and side doors\",\"prunes\":[]},{\"id\":\"shelves\",\"label\":\"Shelves with a walk-in aisle\",\"consequence\":\"Assigns shelf slots, with bulky parcels on the floor\",\"prunes\":[]},{\"id\":\"totes\",\"label\":\"Bags or cages\",\"consequence\":\"Groups parcels by stops, then places the containers\",\"prunes\":[]}],\"recommend\":\"floor\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Van layout\",\"why\":\"The layout defines what is reachable and so the whole algorithm.\",\"terms\":[\"van\",\"shelf\",\"door\",\"cargo\"],\"requires\":[]},{\"id\":\"load.output\",\"title\":\"Loaders are given\",\"kind\":\"choice\",\"question\":\"What form should the plan take for the loaders?\",\"options\":[{\"id\":\"sheet\",\"label\":\"A printable loading order with zones and layers\",\"consequence\":\"Quick to follow, and tells drivers where to look\",\"prunes\":[]},{\"id\":\"diagram\",\"label\":\"Diagrams with exact positions\",\"consequence\":\"Tighter packing, but slower to follow\",\"prunes\":[]},{\"id\":\"data\",\"label\":\"Coordinates as data\",\"consequence\":\"Feeds another system; not usable by hand\",\"prunes\":[]}],\"recommend\":\"sheet\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"manifest\",\"print\",\"label\",\"zone\"],\"requires\":[]},{\"id\":\"load.conflict\",\"title\":\"When not every rule can be met\",\"kind\":\"choice\",\"question\":\"What gives way when the parcels cannot all be placed within the rules?\",\"options\":[{\"id\":\"reach\",\"label\":\"Reachability\",\"consequence\":\"Safety rules hold; blocked and leftover parcels are listed\",\"prunes\":[]},{\"id\":\"leave\",\"label\":\"Parcels are left off\",\"consequence\":\"Everything loaded is reachable; the rest needs another van\",\"prunes\":[]}],\"recommend\":\"reach\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"capacity\",\"overflow\",\"payload\"],\"requires\":[]},{\"id\":\"load.missing\",\"title\":\"Parcels without measurements\",\"kind\":\"choice\",\"question\":\"What happens if a parcel has no size or weight?\",\"options\":[{\"id\":\"flag\",\"label\":\"Listed for loading by hand\",\"consequence\":\"The rest is planned, with some space kept free\",\"prunes\":[]},{\"id\":\"stop\",\"label\":\"No plan until corrected\",\"consequence\":\"Accurate plans, but one bad record holds up loading\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"length\",\"weight\",\"dimensions\"],\"requires\":[]},{\"id\":\"load.route_data\",\"title\":\"Stop order and parcel details are held in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"route\",\"stop\",\"sequence\",\"dimensions\",\"upright\"],\"requires\":[]},{\"id\":\"van.specs\",\"title\":\"Van sizes and limits today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"vehicle\",\"van\",\"capacity\",\"payload\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=c5b1e7a3fbd45357
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"shelves\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=59e60b8baa25b83b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add a command to this repo that takes the day''s ordered stops and parcel dimensions and weights, and works out where each parcel goes in a van with three shelves a side and rear doors only.\",\"constraints\":[\"whatever is needed next is reachable without moving other things\",\"Heavy boxes can''t sit on light ones\",\"some are marked this-side-up\",\"the weight shouldn''t all end up on one side\",\"It doesn''t have to be optimal, just clearly better than what the loaders do by eye at five in the morning\"]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=03a5693ec89c8a47
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"load.entrypoint\",\"title\":\"The load planner runs as\",\"kind\":\"choice\",\"question\":\"The existing binary reads every argument as a config file and then opens the database, so where should the new command go?\",\"options\":[{\"id\":\"separate\",\"label\":\"Its own binary under cmd/\",\"consequence\":\"Server startup and its arguments stay untouched\",\"prunes\":[]},{\"id\":\"subcommand\",\"label\":\"A subcommand of parcels\",\"consequence\":\"Must dispatch before config loading and keep existing invocations working\",\"prunes\":[]}],\"recommend\":\"separate\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Command\",\"why\":\"A subcommand name would currently be read as a config file path.\",\"terms\":[\"os.Args\",\"config.Load\",\"store.Open\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"load.entrypoint\",\"cite\":[{\"n\":10,\"quote\":\"func run() error\"},{\"n\":11,\"quote\":\"func Load(paths ...string)\"}],\"value\":\"the existing binary treats every argument as a config file path, then opens the database\",\"options\":[\"separate\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.cli\",\"cite\":[{\"n\":10,\"quote\":\"func run() error\"}],\"value\":\"plain os.Args in the existing binary, passed on as config file paths\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"request.services\",\"cite\":[],\"value\":\"\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
