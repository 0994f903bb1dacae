---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=dc3b36edd75aa936
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\n    \"id\",\n    \"dropped\",\n    \"precedent\",\n    \"terms\",\n    \"decisions\",\n    \"stated\",\n    \"precedent\",\n    \"terms\",\n    \"decisions\",\n    \"precedent\",\n    \"stated\",\n    \"terms\",\n    \"decisions\",\n    \"stated\",\n    \"terms\",\n    \"decisions\",\n    \"precedent\",\n    \"terms\",\n    \"decisions\",\n    \"precedent\",\n    \"stated\"\n  ],\n  \"dropped\": [\n    {\n      \"id\": \"id\",\n      \"reason\": \"low\"\n    }\n  ],\n  \"precedent\": \"low\",\n  \"terms\": [\n    \"id\"\n  ],\n  \"decisions\": [\n    {\n      \"id\": \"id\",\n      \"title\": \"low\",\n      \"kind\": \"fact\",\n      \"question\": \"low\",\n      \"options\": [\n        {\"id\": \"id\", \"label\": \"low\", \"consequence\": \"low\", \"prunes\": []}\n      ],\n      \"recommend\": \"option id\",\n      \"multi\": true,\n      \"cost\": \"low\",\n      \"undo\": \"easy\",\"header\":\"\",\n      \"why\":\"\",\n      \"terms\": [],\n      \"requires\": [\n        {\"id\":\"decision id\",\"options\":[]}\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\": \"id\",\n      \"span\": \"low\",\n      \"options\": [\n        \"id\",\n        \"reason\",\n        \"cost\",\n        \"cost\",\n        \"cost\",\n        \"cost\",\n        \"cost\",\n        \"cost\"\n      ]\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2064,"completion_tokens":362,"total_tokens":2426}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=328c17839009af35
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"revealed\": [\n    {\n      \"id\": \"area.name\",\n      \"title\": \"Studio\",\n      \"kind\": \"choice\",\n      \"question\": \"Which area should I manage?\",\n      \"options\": [\n        {\n          \"id\": \"area.name\",\n          \"label\": \"Studio\",\n          \"consequence\": \"Booking declares user, lesson\",\n          \"prunes\": [\n            \"Booking declares user, lesson\",\n            \"Booking declares user, lesson and user_id\"\n          ]\n        }\n      ],\n      \"recommend\": \"Studio\",\"multi\": false,\"cost\":\"low\",\"undo\": \"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]\n    }\n  ],\n  \"verdicts\": [\n    {\n      \"id\": \"area.name\",\n      \"cite\": [\n        {\"n\": 1, \"quote\": \"\"}\n      ],\"value\":\"\",\"options\":[\"Studio\"],\"settles\":false,\"differs\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\"}]}\n  ],\n  \"stated\": [\n    {\"id\":\"\",\"span\":\"\",\"options\":[]}\n  ],\n  \"dropped\":[{\"id\":\"\",\"reason\":\"\"}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":1921,"completion_tokens":274,"total_tokens":2195}}'
