---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=f5c4413f27cdd5a8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"jobs\"],\"dropped\":[{\"id\":\"timing.again\",\"reason\":\"No recurring condition or alert\"},{\"id\":\"display.gaps\",\"reason\":\"Raw ticket rows, nothing is aggregated\"}],\"precedent\":\"\",\"terms\":[\"ticket\",\"organization\",\"export\",\"csv\",\"comment\",\"custom_field\",\"filter\",\"batch\"],\"decisions\":[{\"id\":\"export.ticket_depth\",\"title\":\"Each exported ticket includes\",\"kind\":\"choice\",\"question\":\"Should the export hold only ticket fields, or the conversation too?\",\"options\":[{\"id\":\"fields\",\"label\":\"Ticket fields only\",\"consequence\":\"One row per ticket, ready for reporting\",\"prunes\":[]},{\"id\":\"replies\",\"label\":\"Fields and public replies\",\"consequence\":\"Much larger files with more personal data\",\"prunes\":[]}],\"recommend\":\"fields\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"comment\",\"message\",\"internal\",\"ticket\"],\"requires\":[]},{\"id\":\"export.file_access\",\"title\":\"Finished files are available\",\"kind\":\"choice\",\"question\":\"Who can download a finished export, and for how long?\",\"options\":[{\"id\":\"requester\",\"label\":\"To the signed-in requester, for 7 days\",\"consequence\":\"Forwarded links reveal nothing; old files are removed\",\"prunes\":[]},{\"id\":\"link\",\"label\":\"To anyone with the link, for 24 hours\",\"consequence\":\"Easy to share, but a leaked link exposes tickets\",\"prunes\":[]}],\"recommend\":\"requester\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"download\",\"signed_url\",\"expires\"],\"requires\":[{\"id\":\"export.delivery\",\"options\":[\"background\"]}]},{\"id\":\"stack.storage\",\"title\":\"Generated files are stored in\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"storage\",\"s3\",\"bucket\",\"attachment\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=739bc4a6f56eeceb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"export.content\",\"header\":\"Export what\",\"text\":\"What should a customer''s export contain?\",\"why\":\"The wrong scope means a useless report or exposing too much data.\",\"options\":[{\"id\":\"list\",\"label\":\"The ticket list, as filtered\",\"consequence\":\"Every page of tickets matching the filters on screen\"},{\"id\":\"personal\",\"label\":\"Everything about the signed-in person\",\"consequence\":\"Answers personal data requests; goes beyond tickets\"},{\"id\":\"all\",\"label\":\"All the org''s data, admins only\",\"consequence\":\"A full dump for analysis or moving; very sensitive\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=fad8064eb6f60313
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"export.deleted_tickets\",\"title\":\"Soft-deleted tickets\",\"kind\":\"choice\",\"question\":\"Should the export include tickets that have been deleted?\",\"options\":[{\"id\":\"exclude\",\"label\":\"Are left out\",\"consequence\":\"Reports count only tickets that have not been deleted\",\"prunes\":[]},{\"id\":\"include\",\"label\":\"Are included and marked\",\"consequence\":\"Complete history, but deleted content reappears\",\"prunes\":[]}],\"recommend\":\"exclude\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"Deleted\",\"why\":\"An unfiltered query would export deleted tickets.\",\"terms\":[\"deletedAt\"],\"requires\":[]}],\"verdicts\":[{\"id\":\"export.deleted_tickets\",\"cite\":[{\"n\":9,\"quote\":\"model Ticket {\"}],\"value\":\"Ticket has a deletedAt field\",\"options\":[\"exclude\"],\"settles\":false,\"differs\":[]},{\"id\":\"today.ownership\",\"cite\":[{\"n\":7,\"quote\":\"model Ticket {\"}],\"value\":\"organizationId on each ticket, with an optional assigneeId\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"export.delivery\",\"cite\":[{\"n\":14,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"a BullMQ queue already exists for mail\",\"options\":[\"background\"],\"settles\":false,\"differs\":[]},{\"id\":\"stack.broker\",\"cite\":[{\"n\":14,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"Redis, through BullMQ\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"jobs.failure\",\"cite\":[{\"n\":14,\"quote\":\"import { Queue } from \\\"bullmq\\\"\"}],\"value\":\"mail jobs get 5 attempts\",\"options\":[\"retry\"],\"settles\":false,\"differs\":[]}],\"stated\":[{\"id\":\"export.content\",\"span\":\"get their tickets out for reporting\",\"options\":[]}],\"dropped\":[{\"id\":\"jobs.callers\",\"reason\":\"The export is new, so it has no callers\"}]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=507cc363acb24f66
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add an export that lets customers get their tickets out for reporting.\",\"constraints\":[\"Some of the bigger orgs have around 300k tickets so it can''t just fall over on those.\"]}\n"},"finish_reason":"stop"}]}'
