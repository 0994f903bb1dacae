---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=c949001f46c50da9
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How should tides affect paddle classes?\",\"options\":[\"Just show tide information on each class\",\"Warn staff when scheduling at an unsuitable tide\",\"Block scheduling and booking at unsuitable tides\"]},{\"text\":\"Where should the tide data come from?\",\"options\":[\"An online tide service\",\"An uploaded tide table\",\"Staff enter it by hand\"]},{\"text\":\"What makes the tide suitable for a class?\",\"options\":[\"Being within a set time of high tide\",\"Water above a minimum height\",\"The teacher decides each time\"]}]}\n"},"finish_reason":"stop"}]}'
