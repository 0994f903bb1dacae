---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=8fb150ffec4fd6eb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Where may ticket content be sent for AI processing?\",\"options\":[\"A hosted provider, only for organizations that opt in\",\"A hosted provider, with an opt-out\",\"Only a model we host ourselves\"]},{\"text\":\"Should generated replies be drafts or be sent automatically?\",\"options\":[\"Drafts that an agent reviews\",\"Sent automatically when confidence is high\"]},{\"text\":\"How should AI spending be capped?\",\"options\":[\"One hard monthly cap overall\",\"A monthly cap per organization\",\"Both\"]}]}\n"},"finish_reason":"stop"}]}'
