---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8d8cc926e8c06548
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"payments\",\"permissions\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"organization\",\"agent\",\"admin\",\"plan\",\"subscription\",\"billing\",\"trial\",\"seat\"],\"decisions\":[{\"id\":\"billing.beta_orgs\",\"title\":\"Existing beta organizations get\",\"kind\":\"choice\",\"question\":\"What happens to the 120 beta organizations when the beta ends?\",\"options\":[{\"id\":\"grace\",\"label\":\"Notice and 60 more free days\",\"consequence\":\"Gentle transition, with revenue starting later\",\"prunes\":[]},{\"id\":\"trial\",\"label\":\"The standard 14 day trial\",\"consequence\":\"Faster revenue, but active customers may feel rushed\",\"prunes\":[]},{\"id\":\"free\",\"label\":\"Free access until you move each one\",\"consequence\":\"Nobody is surprised; you convert them by hand\",\"prunes\":[]}],\"recommend\":\"grace\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Beta orgs\",\"why\":\"Unexpected bills or lockouts would cost your most active customers'' trust.\",\"terms\":[\"beta\",\"organization\",\"trial_ends_at\"],\"requires\":[]},{\"id\":\"billing.seats\",\"title\":\"Organizations pay for\",\"kind\":\"choice\",\"question\":\"Who counts as a paid agent?\",\"options\":[{\"id\":\"members\",\"label\":\"Every enabled agent and admin\",\"consequence\":\"The bill follows the team; pending invitations are free\",\"prunes\":[]},{\"id\":\"agents\",\"label\":\"Only enabled users with the agent role\",\"consequence\":\"Admins are free, even if they do agent work\",\"prunes\":[]},{\"id\":\"purchased\",\"label\":\"A number of seats the admin buys\",\"consequence\":\"Predictable bills; adding agents stops when seats run out\",\"prunes\":[]}],\"recommend\":\"members\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Paid seats\",\"why\":\"It sets the amount on every invoice.\",\"terms\":[\"agent\",\"role\",\"active\",\"membership\"],\"requires\":[]},{\"id\":\"billing.plan_difference\",\"title\":\"Starter and Team differ by\",\"kind\":\"choice\",\"question\":\"What does Team include that Starter does not?\",\"options\":[{\"id\":\"later\",\"label\":\"Nothing enforced yet\",\"consequence\":\"Nobody loses features, but Team offers nothing extra yet\",\"prunes\":[]},{\"id\":\"features\",\"label\":\"Features that you name\",\"consequence\":\"Beta users choosing Starter lose those features\",\"prunes\":[]},{\"id\":\"limits\",\"label\":\"Usage limits that you name\",\"consequence\":\"Larger organizations have to choose Team\",\"prunes\":[]}],\"recommend\":\"later\",\"multi\":false,\"cost\":\"high\",\"undo\":\"hard\",\"header\":\"Plans\",\"why\":\"Customers would pay nearly double for a difference that is not defined.\",\"terms\":[\"plan\",\"feature\",\"limit\",\"entitlement\"],\"requires\":[]},{\"id\":\"billing.proration\",\"title\":\"Mid-month plan and seat changes\",\"kind\":\"choice\",\"question\":\"When do plan and seat changes affect the bill?\",\"options\":[{\"id\":\"up_now\",\"label\":\"Increases now, decreases at renewal\",\"consequence\":\"Extras are prorated, with no credits to manage\",\"prunes\":[]},{\"id\":\"both\",\"label\":\"Prorated both ways\",\"consequence\":\"Exact billing, with more adjustments on invoices\",\"prunes\":[]}],\"recommend\":\"up_now\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"proration\",\"quantity\",\"subscription\"],\"requires\":[]}],\"stated\":[{\"id\":\"subscriptions.payer\",\"span\":\"An org admin should be able to enter a card, switch plan, see past invoices and cancel.\",\"options\":[\"team\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=b38462b0f0a2c8f7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"payments.provider\",\"header\":\"Provider\",\"text\":\"Which provider should bill organizations for Starter and Team?\",\"why\":\"You need an account there, and saved cards and invoice history are hard to move.\",\"options\":[{\"id\":\"stripe\",\"label\":\"Stripe\",\"consequence\":\"Widely supported; you handle sales tax on subscriptions yourself\"},{\"id\":\"reseller\",\"label\":\"A reseller such as Paddle\",\"consequence\":\"Handles sales tax for you, for a higher fee\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=ab338bde77be2c50
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"today.roles\",\"cite\":[{\"n\":16,\"quote\":\"enum Role {\"},{\"n\":17,\"quote\":\"AGENT\"}],\"value\":\"a Role enum of ADMIN and AGENT\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"subscriptions.existing\",\"cite\":[{\"n\":10,\"quote\":\"model Organization {\"}],\"value\":\"none on Organization, which has only id, name, users and tickets\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"billing.seats\",\"cite\":[{\"n\":16,\"quote\":\"enum Role {\"},{\"n\":17,\"quote\":\"AGENT\"}],\"value\":\"ADMIN and AGENT are separate roles, so counting only agents leaves admins free\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=0a84d9bafe6c8044
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"reseller\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=451b0869039e53b1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=719023b1ddb11518
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"paddle\",\"vat\",\"tax\",\"webhook\",\"subscription\",\"organization\"],\"decisions\":[{\"id\":\"paddle.setup\",\"title\":\"Paddle SDK, keys and price ids today\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"paddle\",\"PADDLE_API_KEY\",\"price_id\"],\"requires\":[]},{\"id\":\"paddle.webhook_body\",\"title\":\"Raw request bodies for Paddle''s signature check\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"webhook\",\"raw\",\"json\",\"signature\"],\"requires\":[]}],\"stated\":[{\"id\":\"invoices.rates\",\"span\":\"Paddle, so that they handle VAT\",\"options\":[\"service\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 6
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=d8f014796ca088e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 7
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=1b33edee4df49a83
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"invoices.included\",\"header\":\"Tax\",\"text\":\"Do the $15 Starter and $29 Team prices already include tax?\",\"why\":\"It changes what organizations pay per agent and how much you keep.\",\"options\":[{\"id\":\"exclusive\",\"label\":\"No, add tax at checkout\",\"consequence\":\"Organizations pay $15 or $29 plus tax, rounded per line\"},{\"id\":\"inclusive\",\"label\":\"Yes, tax is included\",\"consequence\":\"They pay exactly $15 or $29; what you keep varies\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 8
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=3031f82a54927cd9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add subscription billing through Paddle, with Starter at $15 and Team at $29 per agent per month and a 14 day trial for new signups, where org admins can enter a card, switch plan, see past invoices and cancel.\",\"constraints\":[\"Agents shouldn''t see any billing stuff at all.\",\"We have about 120 organizations on the beta today, some of them very active, and I don''t want to upset them.\",\"I also really don''t want card numbers anywhere near our servers.\",\"Annual plans and coupons are for later.\"]}\n"},"finish_reason":"stop"}]}'
