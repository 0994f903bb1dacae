---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=094e2ad9e2d7db4d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"\"]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":233,"completion_tokens":10,"total_tokens":243}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=8760f6d5caff7cc1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\"id\", \"dropped\", \"precedent\", \"terms\", \"decisions\", \"precedence\", \"cost\", \"costs\", \"costs\", \"costs\", \"costs\", \"costs\", \"costs\", \"costs\", \"costs\", \"costs\", \"costs\"],\n  \"dropped\": [],\n  \"precedent\": \"id\",\n  \"terms\": [\"id\", \"description\", \"type\"],\n  \"decisions\": [\n    {\n      \"id\": \"accessibility\",\n      \"title\": \"Accessibility\",\n      \"kind\": \"choice\",\n      \"question\": \"Can you please add a link to the accessibility page?\",\n      \"options\": [\n        {\n          \"id\": \"none\",\n          \"label\": \"Yes\",\n          \"consequence\": \"Yes\",\n          \"prunes\": []\n        },\n        {\n          \"id\": \"no\",\n          \"label\": \"No\",\n          \"consequence\": \"No\",\n          \"prunes\": []\n        }\n      ],\n      \"recommend\": \"no\",\"multi\": false,\n      \"cost\": \"low\",\n      \"undo\": \"easy\",\n      \"header\": \" \",\n      \"why\": \"No need to add\",\n      \"terms\": [],\"requires\": [\n        {\n          \"id\": \"none\",\n          \"options\":[\n            \"none\",\n            \"none\"\n          ]\n        },\n        {\n          \"id\": \"none\",\n          \"options\":[\n            \"none\",\n            \"none\"\n          ]\n        },\n        {\n          \"id\": \"none\",\n          \"options\":[\n            \"none\",\n            \"none\"\n          ]\n        }\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\":\"status\",\n      \"span\": \"status\",\n      \"options\":[\n        \"success\",\n        \"failed\",\n        \"cancelled\"\n      ]\n    },\n    {\n      \"id\":\"duration\",\n      \"span\": \"duration\",\n      \"options\":[\n        \"less than an hour\",\n        \"between an hour and a day\",\n        \"more than a day\"\n      ]\n    },\n    {\n      \"id\":\"last_modified\",\n      \"span\": \"last_modified\",\n      \"options\":[\n        \"last hour\",\n        \"last day\",\n        \"last week\"\n      ]\n    },\n    {\n      \"id\":\"limit\",\n      \"span\": \"limit\",\n      \"options\":[\n        \"more than 100\",\n        \"less than 100\"\n      ]\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2273,"completion_tokens":538,"total_tokens":2811}}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=ccc11c3b29143b8e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"revealed\": [\n    {\n      \"id\": \"area.name\",\n      \"title\": \"API routes today\",\n      \"kind\": \"choice\",\n      \"question\": \"What API paths are used today?\",\n      \"options\": [\n        {\n          \"id\": \"1\",\n          \"label\": \"All\",\n          \"consequence\": \"All\",\n          \"prunes\": [\n            \"1234567890123456789012345678901234567890\"\n          ]\n        },\n        {\n          \"id\": \"2\",\n          \"label\": \"No\",\n          \"consequence\": \"No\",\n          \"prunes\": [\n            \"1234567890123456789012345678901234567890\"\n          ]\n        }\n      ],\n      \"recommend\": \"All\",\n      \"multi\": false,\n      \"cost\": \"low\",\n      \"undo\": \"easy\",\n      \"header\": \"12 characters\",\n      \"why\": \"\",\n      \"terms\": [],\n      \"requires\": []\n    }\n  ],\n  \"verdicts\": [\n    {\n      \"id\": \"1\",\n      \"cite\": [\n        {\n          \"n\": 1,\n          \"quote\": \"\"\n        }\n      ],\n      \"value\": \"all\",\n      \"options\": [\n        \"all\"\n      ],\n      \"settles\": false,\n      \"differs\": [\n        {\n          \"id\": \"1\",\n          \"label\": \"No\",\n          \"consequence\": \"No\"\n        }\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\": \"1\",\n      \"span\": \"12 characters\",\n      \"options\": [\n        \"1234567890123456789012345678901234567890\"\n      ]\n    }\n  ],\n  \"dropped\": [\n    {\n      \"id\": \"1\",\n      \"reason\": \"\"\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2275,"completion_tokens":477,"total_tokens":2752}}'
