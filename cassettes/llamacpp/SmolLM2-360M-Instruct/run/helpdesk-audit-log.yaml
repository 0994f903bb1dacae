---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=569ddc2c3d167687
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"need an audit log covering: logins, including failed ones, tickets being created, reassigned or deleted, role changes, 20190101-20190101\", \"constraints\": []}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":338,"completion_tokens":54,"total_tokens":392}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=33f75890da0f785e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"\",\"header\":\"\",\"text\":\"\",\"why\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\"}]}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":482,"completion_tokens":35,"total_tokens":517}}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8d9cf7d40d55773d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\"id\"],\n  \"dropped\": [\n    {\n      \"id\": \"id\",\n      \"reason\": \"\"\n    }\n  ],\n  \"precedent\": \"id\",\n  \"terms\": [\n    \"id\"\n  ],\n  \"decisions\": [\n    {\n      \"id\": \"area.name\",\n      \"title\": \"id\",\n      \"kind\": \"fact\",\n      \"question\": \"id\",\n      \"options\": [\n        {\n          \"id\": \"id\",\n          \"label\": \"id\",\n          \"consequence\": \"low\",\n          \"prunes\": [\n            \"id\"\n          ]\n        }\n      ],\n      \"recommend\": \"id\",\n      \"multi\": false,\n      \"cost\": \"low\",\n      \"undo\": \"easy\",\n      \"header\": \"id\",\n      \"why\": \"id\",\n      \"terms\": [\n        \"\"\n      ],\n      \"requires\": [\n        {\"id\": \"decision id\", \"options\": [\"\"]}\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\": \"id\",\n      \"span\": \"id\",\n      \"options\": [\n        \"id\"\n      ]\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2443,"completion_tokens":256,"total_tokens":2699}}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=15db3a5df77367dc
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"revealed\": [\n    {\n      \"id\": \"1234567890\",\n      \"title\": \"Organizations\",\n      \"kind\": \"choice\",\n      \"question\": \"Where did the organization create a ticket?\",\n      \"options\": [\n        {\n          \"id\": \"1234567890\",\n          \"label\": \"Organization\",\n          \"consequence\": \"Organization created a ticket\",\n          \"prunes\": [\n            \"Organizations that don''t exist\",\n            \"Organizations that don''t exist in the database\"\n          ]\n        },\n        {\n          \"id\": \"1234567890\",\n          \"label\": \"Organization\",\n          \"consequence\": \"Organization doesn''t create a ticket\",\n          \"prunes\": [\n            \"Organizations that don''t exist\"\n          ]\n        }\n      ],\"recommend\": \"Organizations that don''t exist\",\n      \"multi\": false,\n      \"cost\": \"medium\",\n      \"undo\": \"easy\",\n      \"header\": \"12 characters\",\n      \"why\": \"Organizations that don''t exist in the database\",\n      \"terms\": [\n        \"Organizations that don''t exist\",\n        \"Organizations that don''t exist in the database\"\n      ],\"requires\": [\n        {\n          \"id\": \"1234567890\",\n          \"options\": [\n            \"Organization that doesn''t exist in the database\"\n          ]\n        }\n      ]\n    }\n  ],\n  \"verdicts\": [\n    {\n      \"id\": \"1234567890\",\n      \"cite\": [\n        {\n          \"n\": 1,\n          \"quote\": \"\"\n        }\n      ],\"value\":\"\",\n      \"options\": [\"organization\"],\n      \"settles\": false,\n      \"differs\": [\n        {\n          \"id\": \"1234567890\",\n          \"label\":\"organization\",\n          \"consequence\":\"organization that doesn''t exist in the database\"\n        }\n      ]\n    },\n    {\n      \"id\": \"1234567890\",\n      \"cite\": [\n        {\n          \"n\": 1,\n          \"quote\": \"\"\n        }\n      ],\"value\":\"\",\n      \"options\": [\"organization\"],\n      \"settles\": false,\n      \"differs\": [\n        {\n          \"id\": \"1234567890\",\n          \"label\":\"organization\",\n          \"consequence\":\"organization that doesn''t exist in the database\"\n        }\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\": \"1234567890\",\n      \"span\": \"organization\",\n      \"options\": [\n        \"organization\",\n        \"organization with role\"\n      ]\n    }\n  ],\n  \"dropped\": [\n    {\n      \"id\": \"1234567890\",\n      \"reason\": \"organization doesn''t exist\"\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":3389,"completion_tokens":642,"total_tokens":4031}}'
