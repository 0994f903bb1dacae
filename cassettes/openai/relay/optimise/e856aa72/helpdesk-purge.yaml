---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=01d663baa243d9b7&input=3522c1651b3cebf5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"Ticket\",\"message\",\"attachment\",\"status\",\"closedAt\",\"deletedAt\",\"organization\",\"purge\"],\"decisions\":[{\"id\":\"retention.policy_scope\",\"title\":\"Retention policy scope\",\"kind\":\"choice\",\"question\":\"Does one retention period cover all customers, or do some contracts need their own?\",\"options\":[{\"id\":\"global\",\"label\":\"One global policy\",\"consequence\":\"A single rule for legal to approve\",\"prunes\":[]},{\"id\":\"per_org\",\"label\":\"Global default with per-organization overrides\",\"consequence\":\"Honours differing contracts; adds a setting to manage\",\"prunes\":[]}],\"recommend\":\"global\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"organization\",\"tenant\",\"retention\",\"settings\"],\"requires\":[]},{\"id\":\"retention.legal_hold\",\"title\":\"Legal hold\",\"kind\":\"choice\",\"question\":\"Must tickets under dispute be protectable from the clean-up?\",\"options\":[{\"id\":\"flag\",\"label\":\"Legal-hold flag on tickets\",\"consequence\":\"Held tickets are skipped until someone releases them\",\"prunes\":[]},{\"id\":\"none\",\"label\":\"No hold mechanism\",\"consequence\":\"Preserving evidence means pausing the whole job\",\"prunes\":[]}],\"recommend\":\"flag\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"\",\"why\":\"\",\"terms\":[\"legal_hold\",\"hold\",\"dispute\"],\"requires\":[]},{\"id\":\"retention.evidence\",\"title\":\"Purge audit record\",\"kind\":\"choice\",\"question\":\"What record should remain to show legal that tickets were cleaned out?\",\"options\":[{\"id\":\"summary\",\"label\":\"Per-run summary of cutoff, counts and failures\",\"consequence\":\"Shows the policy runs, without keeping customer content\",\"prunes\":[]},{\"id\":\"tombstone\",\"label\":\"Per-ticket tombstone with id and date\",\"consequence\":\"Explains each missing ticket, but keeps growing\",\"prunes\":[]}],\"recommend\":\"summary\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"audit\",\"purge\",\"logger\"],\"requires\":[]}],\"stated\":[{\"id\":\"retention.run\",\"span\":\"cleans out old tickets automatically\",\"options\":[\"scheduled\"]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=9a002672a51647e3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"retention.soft_deleted\",\"title\":\"Tickets already soft-deleted\",\"kind\":\"choice\",\"question\":\"When should tickets that admins deleted, which are only hidden today, be cleaned out?\",\"options\":[{\"id\":\"same\",\"label\":\"After the same period, whatever their status\",\"consequence\":\"One rule; hidden open tickets are not kept forever\",\"prunes\":[]},{\"id\":\"sooner\",\"label\":\"30 days after deletion\",\"consequence\":\"Content goes sooner, with less time to recover it\",\"prunes\":[]}],\"recommend\":\"same\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"hard\",\"header\":\"Soft deletes\",\"why\":\"Reusing the list''s deletedAt filter would leave these tickets stored forever.\",\"terms\":[\"deletedAt\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"retention.action\",\"cite\":[{\"n\":13,\"quote\":\"tickets.delete(\\\"/:id\\\", requireAdmin\"},{\"n\":11,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"deleting a ticket today only sets deletedAt, which frees no space and keeps the conversation\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"retention.age\",\"cite\":[{\"n\":11,\"quote\":\"deletedAt DateTime?\"}],\"value\":\"tickets have createdAt and deletedAt; no closing or last-activity time is shown\",\"options\":[\"created\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.scheduler\",\"cite\":[{\"n\":2,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"BullMQ runs the mail queue and supports repeating jobs\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"retention.policy_scope\",\"cite\":[{\"n\":19,\"quote\":\"model Organization {\"}],\"value\":\"Organization has no settings fields today\",\"options\":[\"global\"],\"settles\":false,\"differs\":[]},{\"id\":\"retention.soft_deleted\",\"cite\":[{\"n\":13,\"quote\":\"tickets.delete(\\\"/:id\\\"\"},{\"n\":14,\"quote\":\"tickets.get(\\\"/\\\"\"}],\"value\":\"deleted tickets are hidden from the list but keep their content and status\",\"options\":[\"same\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"retention.what\",\"span\":\"cleans out old tickets\",\"options\":[]}],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=aa42ec11ec6fa5e5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"retention.period\",\"header\":\"Keep for\",\"text\":\"How long should tickets be kept before they are cleaned out?\",\"why\":\"Too short loses conversations you need; too long may not satisfy legal.\",\"options\":[{\"id\":\"setting\",\"label\":\"A setting, off until set\",\"consequence\":\"No tickets are removed until someone sets a period\"},{\"id\":\"quarter\",\"label\":\"90 days\",\"consequence\":\"Frees the most space; only recent conversations remain\"},{\"id\":\"year\",\"label\":\"One year\",\"consequence\":\"Keeps a year of customer history; frees less space\"}]},{\"id\":\"retention.action\",\"header\":\"Old tickets\",\"text\":\"Should old tickets be archived, deleted or anonymized?\",\"why\":\"Only archiving can be undone, but it keeps the conversations legal wants gone.\",\"options\":[{\"id\":\"archive\",\"label\":\"Archive them\",\"consequence\":\"Can be restored, but you still hold customer conversations\"},{\"id\":\"delete\",\"label\":\"Delete them for good\",\"consequence\":\"Frees database space; a mistake needs a backup\"},{\"id\":\"anonymize\",\"label\":\"Strip personal details\",\"consequence\":\"Ticket counts survive; customer details are gone for good\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=6635767783e2078d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"delete\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
