---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=e564e67ea8276933
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What should happen to existing keys'' ability to post scans?\",\"options\":[\"Keep it until rotated\",\"Keep it only for keys that recently posted scans\",\"Remove it at launch, except for depots\"]},{\"text\":\"How should merchants authenticate to create and revoke keys?\",\"options\":[\"With any existing key\",\"With a separate management key\",\"With an emailed one-time link\"]},{\"text\":\"How should depots get permission to post scans?\",\"options\":[\"Their own keys, issued by you and valid across merchants\",\"A scan permission you grant on merchant keys\"]}]}\n"},"finish_reason":"stop"}]}'
