---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=b296d94be84094ed
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"\",\"constraints\":[\"\"]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":251,"completion_tokens":10,"total_tokens":261}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0f473d75c51eb0c3
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"topics\": [\"id\"],\n  \"dropped\": [\n    {\"id\": \"area.name\", \"reason\": \"\"}\n  ],\n  \"precedent\": \"\",\n  \"terms\": [\n    \"id\"\n  ],\n  \"decisions\": [\n    {\"id\": \"accessibility\", \"title\": \"\", \"kind\": \"choice\", \"question\": \"What is the accessibility of this request?\", \"options\": [\n      { \"id\": \"area.name\", \"label\": \"\", \"consequence\": \"high|medium|low\", \"prunes\": [\"low\"] }\n    ],\"recommend\": \"option id\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"\"],\"requires\": [\n      {\"id\": \"decision id\", \"options\": []}\n    ]}\n  ],\n  \"stated\": [\n    {\"id\": \"accessibility\", \"span\": \"\", \"options\": [\"\"]},\n    {\"id\": \"alerting\", \"span\": \"\", \"options\": [\"\"]}\n  ]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2359,"completion_tokens":246,"total_tokens":2605}}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=bf9f922162d34b45
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"revealed\":[{\"id\":\"area.name\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]},{\"id\":\"\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]},{\"id\":\"\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"decision id\",\"cite\":[{\"n\":1,\"quote\":\"\"}],\"value\":\"\",\"options\":[\"option id\"],\"settles\":false,\"differs\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\"}]}],\"stated\":[{\"id\":\"\",\"span\":\"\",\"options\":[]},{\"id\":\"\",\"span\":\"\",\"options\":[]},{\"id\":\"\",\"span\":\"\",\"options\":[]}],\"dropped\":[{\"id\":\"\",\"reason\":\"\"}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":3138,"completion_tokens":345,"total_tokens":3483}}'
