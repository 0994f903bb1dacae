---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=2525c529a56fe501
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Do you need partial refunds?\",\"options\":[\"Full refunds only\",\"Any amount\",\"Selected items\"]},{\"text\":\"Who may issue refunds?\",\"options\":[\"All admin staff\",\"Only staff with a refund permission\"]},{\"text\":\"Should refunded items go back into stock?\",\"options\":[\"Always\",\"Never\",\"Staff choose each time\"]}]}\n"},"finish_reason":"stop"}]}'
