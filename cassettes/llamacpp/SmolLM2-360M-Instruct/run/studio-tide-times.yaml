---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=4cb9185dd81b7949
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\"stack.framework\", \"stack.ui\", \"stack.database\", \"stack.orm\"],\n  \"dropped\": [{\n    \"id\": \"stack.framework.webhooks\",\n    \"reason\": \"No information about the webhooks, which are required\"\n  }, {\n    \"id\": \"stack.framework.theme\",\n    \"reason\": \"No information about the theme, which is required\"\n  }, {\n    \"id\": \"stack.framework.translation\",\n    \"reason\": \"No information about the translation, which is required\"\n  }],\n  \"precedent\": \"stack.framework.webhooks\",\n  \"terms\": [\"stack.framework\", \"stack.ui\", \"stack.database\", \"stack.orm\"],\n  \"decisions\": [{\n    \"id\": \"stack.framework.webhooks\",\n    \"title\": \"A change to the interface that should be marked as a new feature.\",\n    \"kind\": \"choice\",\n    \"question\": \"A new interface or API that should be added?\",\n    \"options\": [{\n      \"id\": \"stack.framework.webhooks\",\n      \"label\": \"A new feature that should be marked as a choice.\",\n      \"consequence\": \"New feature\",\n      \"prunes\": [\"stack.framework.webhooks\"]\n    }, {\n      \"id\": \"stack.framework.webhooks.error\",\n      \"label\": \"A feature that should not be marked as a choice.\",\n      \"consequence\": \"Feature\",\n      \"prunes\": [\"stack.framework.webhooks\"]\n    }],\"recommend\": \"stack.framework.webhooks\",\n    \"multi\": true,\n    \"cost\": \"low\",\n    \"undo\": \"easy\",\n    \"header\": \"https://github.com/stack-framework/stack-framework/issues/new#issue/345\",\n    \"why\": \"\",\n    \"terms\": [\"stack.framework\", \"stack.ui\", \"stack.database\", \"stack.orm\"],\n    \"requires\": [{\n      \"id\": \"stack.framework.webhooks\",\n      \"options\": []\n    }]\n  }],\n  \"stated\": [{\n    \"id\": \"stack.framework.webhooks.error\",\n    \"span\": \"A feature that should not be marked as a choice.\",\n    \"options\": []\n  }]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2051,"completion_tokens":509,"total_tokens":2560}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=4643dec20263481b
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"revealed\": [\n    {\"id\": \"stack.framework.webhooks.error\", \"title\": \"A change to the interface that should be marked as a new feature.\", \"kind\": \"choice\", \"question\": \"A new feature that should be added.\", \"options\": [\n      {\"id\": \"A new feature that should be added.\", \"label\": \"A new feature that should be added.\", \"consequence\": \"\", \"prunes\": []},\n      {\"id\": \"A new feature that should be marked as a choice.\", \"label\": \"A new feature that should be marked as a choice.\", \"consequence\": \"\", \"prunes\": []}\n    ],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\", \"terms\":[], \"requires\":[]}\n  ],\n  \"verdicts\":[\n    {\"id\":\"A new feature that should be added.\", \"cite\":[{\"n\":1,\"quote\":\"\"}],\"value\":\"\",\"options\":[\"option id\"],\"settles\":false,\"differs\":[]}\n  ],\n  \"stated\":[\n    {\"id\":\"\",\"span\":\"\",\"options\":[]}\n  ],\n  \"dropped\":[\n    {\"id\":\"\",\"reason\":\"\"}\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":1564,"completion_tokens":283,"total_tokens":1847}}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=faaa34bdd9874c6e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"paddle\",\"constraints\":[\"\"]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":218,"completion_tokens":12,"total_tokens":230}}'
