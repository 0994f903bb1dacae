---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=5388a0f45726f921
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Gives no duration, only a setting that is off until set.\",\"met\":false},{\"reason\":\"Says the rows are deleted for good.\",\"met\":true},{\"reason\":\"States that background jobs run on BullMQ, which supports repeating jobs.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
