---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=00823e64c418317e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Do you need to approve each swap?\",\"options\":[\"Yes, every swap\",\"No, just tell me\",\"Only if it causes overtime or a role mismatch\"]},{\"text\":\"How do you want to enter the rota?\",\"options\":[\"Type it into the new tool\",\"Keep it in a spreadsheet\"]},{\"text\":\"What would you rather run?\",\"options\":[\"A hosted website with a small monthly bill\",\"A free, plainer tool built on Google Sheets\"]}]}\n"},"finish_reason":"stop"}]}'
