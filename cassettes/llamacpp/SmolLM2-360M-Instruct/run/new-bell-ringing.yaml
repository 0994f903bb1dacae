---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=4da9c4780d5d2078
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"\"]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":335,"completion_tokens":10,"total_tokens":345}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=db4b98face74b01a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\"id\"],\n  \"dropped\": [\n    {\n      \"id\": \"id\",\n      \"reason\": \"\"\n    }\n  ],\n  \"precedent\": \"id\",\n  \"terms\": [\n    \"id\"\n  ],\n  \"decisions\": [\n    {\n      \"id\": \"id\",\n      \"title\": \"feature\",\n      \"kind\": \"choice\",\n      \"question\": \"\",\n      \"options\": [\n        {\n          \"id\": \"id\",\n          \"label\": \"new\",\n          \"consequence\": \"hard\",\n          \"prunes\": []\n        }\n      ],\n      \"recommend\": \"choice id\",\n      \"multi\": false,\n      \"cost\": \"medium\",\n      \"undo\": \"easy\",\n      \"header\": \"\",\n      \"why\": \"\",\n      \"terms\": [\n        \"id\"\n      ],\n      \"requires\": [\n        {\n          \"id\": \"decision id\",\n          \"options\": []\n        }\n      ]\n    }\n  ],\n  \"stated\": [\n    {\n      \"id\": \"id\",\n      \"span\": \"id\",\n      \"options\": [\n        \"id\"\n      ]\n    }\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2193,"completion_tokens":248,"total_tokens":2441}}'
