---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=96945c7543984153
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"concurrency\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"webhook\",\"order\",\"confirmation\",\"event_id\",\"idempotency\",\"mailer\",\"retry\",\"paid\"],\"decisions\":[{\"id\":\"confirmation.triggers\",\"title\":\"What sends the confirmation email, and what retries it\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order_confirmation\",\"send\",\"retry\",\"job\"],\"requires\":[]},{\"id\":\"webhook.deduplication\",\"title\":\"How webhooks are acknowledged and repeats recognised\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"webhook\",\"event_id\",\"processed\",\"idempotency\"],\"requires\":[]},{\"id\":\"webhook.side_effects\",\"title\":\"What else the handler would repeat\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"webhook\",\"stock\",\"fulfillment\",\"invoice\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=41b60b882f6c21ae
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"confirmation.triggers\",\"cite\":[{\"n\":15,\"quote\":\"def stripe_webhook(request)\"},{\"n\":13,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"the Stripe webhook queues it on every checkout.session.completed; the task retries up to 5 times on OSError, with no already-sent check\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"webhook.deduplication\",\"cite\":[{\"n\":15,\"quote\":\"def stripe_webhook(request)\"},{\"n\":16,\"quote\":\"def read_event(request)\"}],\"value\":\"the signature is verified, but neither event id nor order status is checked before updating and queuing the email\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"webhook.side_effects\",\"cite\":[{\"n\":15,\"quote\":\"def stripe_webhook(request)\"}],\"value\":\"it sets status to paid and rewrites payment_intent, so a repeat can turn a shipped or cancelled order back to paid\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=391c915b0f2eb3f8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Find out why a few customers got the same order confirmation email two or three times, and fix it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
