---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=237862650d8848e8
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\":[{\"reason\":\"Suggests byte-identical files count as duplicates.\",\"met\":true},{\"reason\":\"Suggests previewing, then moving extras to a holding folder.\",\"met\":true}]}\n"},"finish_reason":"stop"}]}'
