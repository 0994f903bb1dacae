---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=d418df0824d7a698
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"id\"],\"reopens\":true}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":402,"completion_tokens":18,"total_tokens":420}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=eeb0542ff89d41e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\"backups\", \"cleanup\"],\n  \"dropped\": [\n    {\n      \"id\": \"backups.old\",\n      \"reason\": \"Cleaning up old backups is a good idea\"\n    },\n    {\n      \"id\": \"cleanup.old\",\n      \"reason\": \"Clean up old backups, including the ones that aren''t even running\"\n    }\n  ],\n  \"precedent\": \"cleanup\",\n  \"terms\": [\n    \"cleanup.old.label\",\n    \"cleanup.old.reason\",\n    \"cleanup.old.duration\",\n    \"cleanup.old.duration.max\",\n    \"cleanup.old.duration.min\"\n  ],\n  \"decisions\": [\n    {\n      \"id\": \"cleanup.old.label\",\n      \"title\": \"Cleanup old backups\",\n      \"kind\": \"choice\",\n      \"question\": \"What are you cleaning up?\",\n      \"options\": [\n        {\n          \"id\": \"cleanup.old.label.old\",\n          \"label\": \"Old backups\",\n          \"consequence\": \"Deletes old backups and deletes old files\",\n          \"prunes\": [\n            \"only_files\"\n          ]\n        },\n        {\n          \"id\": \"cleanup.old.label.old.backups\",\n          \"label\": \"Old backups, including the ones that aren''t even running\",\n          \"consequence\": \"Deletes old backups, including old files\",\n          \"prunes\": [\n            \"old_files\"\n          ]\n        },\n        {\n          \"id\": \"cleanup.old.label.old.tables\",\n          \"label\": \"Old backups, including the ones that aren''t even running\",\n          \"consequence\": \"Deletes old backups, including old files\",\n          \"prunes\": [\n            \"tables_files\"\n          ]\n        }\n      ],\n      \"recommend\": \"only_files\",\"multi\": false,\n      \"cost\": \"low\",\"undo\": \"easy\",\n      \"header\": \"Cleaning up old backups\",\n      \"why\": \"Cleaning up old backups is a good idea\",\n      \"terms\": [\n        \"only_files.label\",\n        \"only_files.reason\",\n        \"only_files.duration\",\n        \"only_files.duration.max\",\n        \"only_files.duration.min\"\n      ],\n      \"requires\": [\n        {\n          \"id\": \"only_files.label\",\n          \"options\": [\n            \"only_tables\",\n            \"only_rows\",\n            \"only_logs\",\n            \"only_files\"\n          ]\n        },\n        {\n          \"id\": \"only_files.options\",\n          \"options\": [\"only_tables\", \"only_rows\", \"only_logs\"]\n        }\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\": \"only_tables\",\n      \"span\": \"Only tables\",\n      \"options\": [\n        \"only_logs\",\n        \"only_files\"\n      ]\n    },\n    {\n      \"id\": \"only_logs\",\n      \"span\": \"Only logs\",\n      \"options\": [\n        \"only_tables\",\n        \"only_rows\"\n      ]\n    },\n    {\n      \"id\": \"only_rows\",\n      \"span\": \"Only rows\",\n      \"options\": [\n        \"only_logs\",\n        \"only_logs.label\",\n        \"only_logs.reason\",\n        \"only_logs.duration.max\"\n      ]\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2356,"completion_tokens":750,"total_tokens":3106}}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=92095bae9b33ffd5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"questions\":[\n    {\n      \"id\":\"\",\"header\":\"\",\"text\":\"\",\"why\":\"\",\"options\":[\n        {\n          \"id\":\"\",\"label\":\"\",\"consequence\":\"\"\n        }\n      ]\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":580,"completion_tokens":55,"total_tokens":635}}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e0440157a641721e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"id\"],\"reopens\":false}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":400,"completion_tokens":18,"total_tokens":418}}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=569de97388a1e292
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"id\"],\"reopens\":true}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":410,"completion_tokens":18,"total_tokens":428}}'
    - id: 5
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=8661dc8d6080f5d4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n    \"revealed\": [\n        {\n            \"id\": \"customer.first\",\n            \"title\": \"First customer\",\n            \"kind\": \"choice\",\n            \"question\": \"What is the customer''s first name?\",\n            \"options\": [\n                {\"id\": \"customer.name\", \"label\": \"Customer name\", \"consequence\": \"Customer name is set\", \"prunes\": []},\n                {\"id\": \"customer.first\", \"label\": \"Customer first\", \"consequence\": \"Customer first name is set\", \"prunes\": []}\n            ],\"recommend\": \"customer.first\",\n            \"multi\": false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]}\n        ],\n        \"verdicts\": [\n            {\n                \"id\": \"customer.first\",\n                \"cite\": [\n                    {\"n\":1,\"quote\":\"\"}\n                ],\"value\":\"\",\"options\":[\"customer.first\"],\n                \"settles\": false,\"differs\":[\n                    { \"id\": \"customer.first\", \"label\":\"\",\"consequence\":\"Customer name is set\"},\n                    { \"id\": \"customer.first\", \"label\":\"\",\"consequence\":\"Customer first name is set\"}\n                ]\n            },\n            {\n                \"id\": \"customer.last\",\n                \"cite\": [\n                    {\"n\":1,\"quote\":\"\"}\n                ],\"value\":\"\",\"options\":[\"customer.last\"],\n                \"settles\": false,\"differs\":[\n                    { \"id\": \"customer.last\", \"label\":\"\",\"consequence\":\"Customer first name is set\"},\n                    { \"id\": \"customer.last\", \"label\":\"\",\"consequence\":\"Customer last name is set\"}\n                ]\n            }\n        ],\"stated\":[\n            {\"id\":\"\",\"span\":\"\",\"options\":[]}\n        ],\"dropped\":[\n            {\"id\":\"\",\"reason\":\"\"}\n        ]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":3172,"completion_tokens":414,"total_tokens":3586}}'
    - id: 6
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=721de060e6a3ba45
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\n    \"accessibility\",\n    \"activity\",\n    \"admin\",\n    \"alerting\",\n    \"alldocs\",\n    \"alltests\",\n    \"api\",\n    \"alerting.backups\",\n    \"accessibility.abuse\",\n    \"accessibility.admins\",\n    \"accessibility.abuse.backups\",\n    \"accessibility.admins\",\n    \"accessibility.admins.backups\",\n    \"accessibility.admins.abuse\",\n    \"accessibility.admins.abuse.backups\",\n    \"accessibility.admins.backups\",\n    \"accessibility.admins.admins\",\n    \"accessibility.admins.admins.backups\",\n    \"accessibility.admins.backups\",\n    \"accessibility.admins.admins.backups.admins\",\n    \"accessibility.admin\",\n    \"accessibility.admin.backups\",\n    \"accessibility.admin.backups.backups\",\n    \"accessibility.admin.backups.backups.admins\",\n    \"accessibility.admin.backups.backups.backups\",\n    \"accessibility.admin.backups.backups.backups.admins\",\n    \"accessibility.alerting\",\n    \"accessibility.alerting.admins\",\n    \"accessibility.alerting.admins.admins\",\n    \"accessibility.alerting.admins.admins.backups\",\n    \"accessibility.alerting.admins.backups\",\n    \"accessibility.alerting.admins.backups.admins\",\n    \"accessibility.alerting.admins.backups\",\n    \"accessibility.alerting.admins.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.admins\",\n    \"accessibility.alerting.admins.backups\",\n    \"accessibility.alerting.admins.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.admins\",\n    \"accessibility.alerting.admins.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.admins\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.admins\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups.backups.backups.backups.backups.backups.backups.backups\",\n    \"accessibility.alerting.admins.backups"},"finish_reason":"length"}],"usage":{"prompt_tokens":2631,"completion_tokens":1200,"total_tokens":3831}}'
    - id: 7
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=7c94f93e350162a8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"\"]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":301,"completion_tokens":10,"total_tokens":311}}'
