---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=f58e2e13364ad9a6
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"\",\"header\":\"\",\"text\":\"\",\"why\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\"}]}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":411,"completion_tokens":35,"total_tokens":446}}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=b4f4c0c943134430
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\n  \"task\": \"chart-maker\",\n  \"constraints\": [\"\"]\n}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":268,"completion_tokens":25,"total_tokens":293}}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=0a8593feaeb3b8f8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"id\"],\"dropped\":[{\"id\":\"\",\"reason\":\"\"}],\"precedent\":\"\",\"terms\":[\"\"],\"decisions\":[{\"id\":\"area.name\",\"title\":\"\",\"kind\":\"fact\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"\"],\"requires\":[{\"id\":\"decision id\",\"options\":[\"\"]}]}],\"stated\":[{\"id\":\"\",\"span\":\"\",\"options\":[]}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":2441,"completion_tokens":141,"total_tokens":2582}}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=7831836dc9f9a759
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[{\"id\":\"\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]},{\"id\":\"\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"hard\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]},{\"id\":\"\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]},{\"id\":\"\",\"title\":\"\",\"kind\":\"choice\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]},{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"hard\",\"header\":\"12 characters\",\"why\":\"\",\"terms\":[],\"requires\":[]}],\"verdicts\":[{\"id\":\"\",\"cite\":[{\"n\":2,\"quote\":\"\"}],\"value\":\"\",\"options\":[\"option id\"],\"settles\":false,\"differs\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\"}]}],\"stated\":[{\"id\":\"\",\"span\":\"\",\"options\":[]}],\"dropped\":[{\"id\":\"\",\"reason\":\"\"}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":1335,"completion_tokens":502,"total_tokens":1837}}'
