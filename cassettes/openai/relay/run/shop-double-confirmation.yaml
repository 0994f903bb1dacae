---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=391c915b0f2eb3f8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Find out why a few customers got the same order confirmation email two or three times, and fix it.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=74de59d2797ed200
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[{\"id\":\"bug.clock\",\"reason\":\"Duplicate emails do not involve time zones\"}],\"precedent\":\"\",\"terms\":[\"order\",\"confirmation\",\"webhook\",\"event_id\",\"paid\",\"idempotency\",\"retry\",\"send_mail\"],\"decisions\":[{\"id\":\"confirmation.triggers\",\"title\":\"The confirmation email is triggered by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"confirmation\",\"order\",\"webhook\",\"retry\"],\"requires\":[]},{\"id\":\"confirmation.dedupe\",\"title\":\"Repeated events are recognised by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"event_id\",\"idempotency\",\"processed\",\"sent_at\"],\"requires\":[]},{\"id\":\"confirmation.side_effects\",\"title\":\"Other effects of a paid order\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"paid\",\"stock\",\"fulfillment\",\"invoice\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=522426e5989bf8e1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"confirmation.task_retries\",\"title\":\"Resends from task retries\",\"kind\":\"choice\",\"question\":\"If a mail send fails with an unknown outcome, should the task still retry?\",\"options\":[{\"id\":\"retry\",\"label\":\"Keep retrying, and skip sends known to be done\",\"consequence\":\"A rare duplicate stays possible, but confirmations are not lost\",\"prunes\":[]},{\"id\":\"once\",\"label\":\"Send at most once\",\"consequence\":\"No duplicates, but a failed send may leave no confirmation\",\"prunes\":[]}],\"recommend\":\"retry\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Mail retries\",\"why\":\"The task can resend even if the webhook arrives only once.\",\"terms\":[\"send_confirmation\",\"autoretry_for\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"confirmation.task_retries\",\"cite\":[{\"n\":18,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"the task retries up to 5 times on OSError and never checks whether the mail was already sent\",\"options\":[\"retry\"],\"settles\":false,\"differs\":[]},{\"id\":\"email.sender\",\"cite\":[{\"n\":18,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"the Celery task send_confirmation, using send_mail\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.templates\",\"cite\":[{\"n\":18,\"quote\":\"def send_confirmation(order_id)\"}],\"value\":\"none for the confirmation, which is inline plain text\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"email.stub\",\"cite\":[{\"n\":4,\"quote\":\"console.EmailBackend\"},{\"n\":3,\"quote\":\"amazon_ses.EmailBackend\"}],\"value\":\"the console backend by default; production sends through Amazon SES\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"webhooks.events\",\"cite\":[{\"n\":6,\"quote\":\"def stripe_webhook(request)\"}],\"value\":\"Stripe''s checkout.session.completed\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"request.rules\",\"cite\":[{\"n\":24,\"quote\":\"Never edit a migration that has been merged\"}],\"value\":\"mail belongs in a Celery task; never edit a merged migration; run pytest and ruff check before finishing\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
