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
        body: operation=expand&instruction=00033525ff2c5ac9&input=e754b7b8619d3af7
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"ticket\",\"message\",\"conversation\",\"attachment\",\"customer\",\"status\",\"closed_at\",\"purge\"],\"decisions\":[{\"id\":\"tickets.legal_hold\",\"title\":\"Tickets under legal hold\",\"kind\":\"choice\",\"question\":\"Should staff be able to keep particular tickets, such as disputes, out of the clean-up?\",\"options\":[{\"id\":\"flag\",\"label\":\"Kept by a hold flag\",\"consequence\":\"Flagged tickets survive until staff lift the hold\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No holds\",\"consequence\":\"Simpler, but evidence for a dispute may be removed\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"hold\",\"dispute\",\"ticket\",\"tag\"],\"requires\":[]},{\"id\":\"tickets.customers\",\"title\":\"Customers with no tickets left\",\"kind\":\"choice\",\"question\":\"Should a customer''s contact record go when their last ticket is cleaned out?\",\"options\":[{\"id\":\"keep\",\"label\":\"Are kept\",\"consequence\":\"Only conversations go; names and addresses remain\",\"prunes\":[]},{\"id\":\"remove\",\"label\":\"Are removed too\",\"consequence\":\"Less personal data held, but returning customers start afresh\",\"prunes\":[]}],\"recommend\":\"keep\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"customer\",\"contact\",\"requester\"],\"requires\":[]},{\"id\":\"tickets.states\",\"title\":\"Ticket statuses and closing dates\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"status\",\"closed_at\",\"resolved\",\"reopen\"],\"requires\":[]},{\"id\":\"tickets.attachments\",\"title\":\"Attachments and raw emails are stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"attachment\",\"storage\",\"inbound\",\"upload\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]},{\"id\":\"retention.what\",\"span\":\"old tickets\",\"options\":[]}]}"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=aa42ec11ec6fa5e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.period\",\"header\":\"Keep for\",\"text\":\"How long should tickets be kept before they are cleaned out?\",\"why\":\"Tickets removed too early are gone, and legal may need some kept.\",\"options\":[{\"id\":\"setting\",\"label\":\"A setting, off until set\",\"consequence\":\"No tickets are removed until someone enters a period\"},{\"id\":\"quarter\",\"label\":\"90 days\",\"consequence\":\"Frees the most space; only recent conversations remain\"},{\"id\":\"year\",\"label\":\"One year\",\"consequence\":\"Keeps a year of conversations; frees less space\"}]},{\"id\":\"retention.action\",\"header\":\"Old tickets\",\"text\":\"What should happen to tickets once they are too old?\",\"why\":\"Deleting can''t be undone, but archiving may not satisfy legal.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archive them\",\"consequence\":\"Can be restored, but you still hold the conversations\"},{\"id\":\"delete\",\"label\":\"Delete them for good\",\"consequence\":\"Frees the space; undoing a mistake needs a backup\"},{\"id\":\"anonymize\",\"label\":\"Strip personal details\",\"consequence\":\"Ticket counts survive; customers'' details are gone for good\"}]}]}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=7498551982ccc455
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"tickets.soft_deleted\",\"title\":\"Tickets already marked deleted are\",\"kind\":\"choice\",\"question\":\"Should the clean-up also cover soft-deleted tickets, whatever their status?\",\"options\":[{\"id\":\"same\",\"label\":\"Cleaned out at the same age\",\"consequence\":\"Deleted tickets don''t linger, even if never closed\",\"prunes\":[]},{\"id\":\"sooner\",\"label\":\"Cleaned out soon after deletion\",\"consequence\":\"Frees more space, with less time to restore them\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Soft deletes\",\"why\":\"Setting deletedAt leaves the conversation in the database.\",\"terms\":[\"deletedAt\",\"Ticket\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"tickets.soft_deleted\",\"cite\":[{\"n\":6,\"quote\":\"ADD COLUMN `deletedAt`\"}],\"value\":\"tickets have a deletedAt column; setting it frees no space and keeps the text\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.states\",\"cite\":[{\"n\":11,\"quote\":\"enum Status\"},{\"n\":17,\"quote\":\"model Ticket\"}],\"value\":\"OPEN, PENDING and CLOSED, with OPEN the default\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ is in use for mail and supports repeating jobs\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"tickets.customers\",\"cite\":[{\"n\":17,\"quote\":\"model Ticket\"}],\"value\":\"the requester is only an email stored on the ticket\",\"options\":[],\"settles\":false,\"differs\":[]}],\"stated\":[],\"dropped\":[{\"id\":\"tickets.customers\",\"reason\":\"Tickets hold a requester email and link to no customer record\"}]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=ab16af2474afc476
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}"},"finish_reason":"stop"}]}'
