---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=bbc5f1a4eaad1588
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Are your patterns knitted flat or in the round?\",\"options\":[\"Flat, with right and wrong side rows\",\"In the round\",\"Both\"]},{\"text\":\"How complex are the instructions it needs to read?\",\"options\":[\"Basic stitches, lace and repeats\",\"Also cables and custom stitches\",\"Also short rows and multiple sizes\"]},{\"text\":\"How would you like to use the tool?\",\"options\":[\"Paste into a web page and download the chart\",\"Run a command on a text file to get a chart\"]}]}\n"},"finish_reason":"stop"}]}'
