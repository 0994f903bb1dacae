---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=judge&instruction=3a25e6b1875099ee&input=cf5b04365077ca9a
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"items\": [{\"reason\": \"Transcoding is left open; only generic attachment downloads, no playback delivery.\", \"met\": false}, {\"reason\": \"Mentions members browsing and access checks, but sets no viewing rule.\", \"met\": false}, {\"reason\": \"''No live streaming'' is listed as a constraint.\", \"met\": true}]}"},"finish_reason":"stop"}]}'
