---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=24717d659244f89c
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Set up an automatic clean-up that deletes old tickets from the database for good.\",\"constraints\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=aa42ec11ec6fa5e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.period\",\"header\":\"Keep for\",\"text\":\"How long should tickets be kept before they are cleaned out?\",\"why\":\"Tickets removed too early are gone, and legal may need some kept.\",\"options\":[{\"id\":\"setting\",\"label\":\"A setting, off until set\",\"consequence\":\"No tickets are removed until someone enters a period\"},{\"id\":\"quarter\",\"label\":\"90 days\",\"consequence\":\"Frees the most space; only recent conversations remain\"},{\"id\":\"year\",\"label\":\"One year\",\"consequence\":\"Keeps a year of conversations; frees less space\"}]},{\"id\":\"retention.action\",\"header\":\"Old tickets\",\"text\":\"What should happen to tickets once they are too old?\",\"why\":\"Deleting can''t be undone, but archiving may not satisfy legal.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archive them\",\"consequence\":\"Can be restored, but you still hold the conversations\"},{\"id\":\"delete\",\"label\":\"Delete them for good\",\"consequence\":\"Frees the space; undoing a mistake needs a backup\"},{\"id\":\"anonymize\",\"label\":\"Strip personal details\",\"consequence\":\"Ticket counts survive; customers'' details are gone for good\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ab16af2474afc476
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=3522c1651b3cebf5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"conversation\",\"message\",\"comment\",\"attachment\",\"closed_at\",\"status\",\"customer\"],\"decisions\":[{\"id\":\"tickets.legal_hold\",\"title\":\"Tickets that legal needs kept\",\"kind\":\"choice\",\"question\":\"Can particular tickets, such as those in a dispute, be kept past the limit?\",\"options\":[{\"id\":\"hold\",\"label\":\"Admins can put them on hold\",\"consequence\":\"Held tickets are skipped until the hold is lifted\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No holds\",\"consequence\":\"Simpler, but evidence in a dispute may be removed\",\"prunes\":[]}],\"recommend\":\"hold\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"legal_hold\",\"dispute\",\"tag\"],\"requires\":[]},{\"id\":\"tickets.late_reply\",\"title\":\"A reply to a removed ticket\",\"kind\":\"choice\",\"question\":\"What happens when a customer replies to a ticket that has been cleaned out?\",\"options\":[{\"id\":\"new_ticket\",\"label\":\"Opens a new ticket\",\"consequence\":\"The message reaches support without the old history\",\"prunes\":[]},{\"id\":\"refuse\",\"label\":\"Is refused with a notice\",\"consequence\":\"The customer has to start a new request\",\"prunes\":[]}],\"recommend\":\"new_ticket\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"inbound\",\"reply\",\"in_reply_to\"],\"requires\":[]},{\"id\":\"tickets.statuses\",\"title\":\"Ticket states and closing dates\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"closed_at\",\"resolved\",\"reopen\"],\"requires\":[]},{\"id\":\"tickets.external_content\",\"title\":\"Ticket content kept outside the database\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"storage\",\"search_index\",\"raw_email\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=7fb6dc6201a37e5a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"tickets.soft_deleted\",\"title\":\"Tickets that admins already deleted\",\"kind\":\"choice\",\"question\":\"When should the clean-up take soft-deleted tickets, whose text is still stored?\",\"options\":[{\"id\":\"same_period\",\"label\":\"After the same period, whatever their status\",\"consequence\":\"Deleted tickets still marked open do not linger forever\",\"prunes\":[]},{\"id\":\"sooner\",\"label\":\"After a short grace period\",\"consequence\":\"Frees space sooner, with less time to recover mistakes\",\"prunes\":[]}],\"recommend\":\"same_period\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Soft deletes\",\"why\":\"Deleting a ticket today leaves its content and status in place.\",\"terms\":[\"deletedAt\",\"status\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"tickets.soft_deleted\",\"cite\":[{\"n\":15,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"}],\"value\":\"the delete route only sets deletedAt, leaving content and status unchanged\",\"options\":[\"same_period\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.action\",\"cite\":[{\"n\":15,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"}],\"value\":\"today''s delete only sets deletedAt, which neither frees space nor removes the conversation\",\"options\":[\"delete\"],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.statuses\",\"cite\":[{\"n\":11,\"quote\":\"enum Status {\"},{\"n\":12,\"quote\":\"model Ticket {\"}],\"value\":\"OPEN (the default), PENDING and CLOSED; no closing date appears among the fields shown\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ is in use for mail and supports repeating jobs\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.external_content\",\"cite\":[{\"n\":14,\"quote\":\"tickets.post(\\\"/\\\"\"},{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"mail jobs in Redis carry the requester''s email and ticket number; the queue sets no removal of finished jobs\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"retention.what\",\"span\":\"cleans out old tickets\",\"options\":[]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
