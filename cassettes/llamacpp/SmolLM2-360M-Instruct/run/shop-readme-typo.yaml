---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=883642095f490e9f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"id\"],\"dropped\":[{\"id\":\"\",\"reason\":\"\"}],\"precedent\":\"\",\"terms\":[\"\"],\"decisions\":[{\"id\":\"accessibility\",\"title\":\"\",\"kind\":\"fact\",\"question\":\"\",\"options\":[{\"id\":\"\",\"label\":\"\",\"consequence\":\"\",\"prunes\":[]}],\"recommend\":\"option id\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"\"],\"requires\":[{\"id\":\"choice\",\"options\":[]}]}],\"stated\":[{\"id\":\"\",\"span\":\"\",\"options\":[]}]}"},"finish_reason":"stop"}],"usage":{"prompt_tokens":1985,"completion_tokens":134,"total_tokens":2119}}'
