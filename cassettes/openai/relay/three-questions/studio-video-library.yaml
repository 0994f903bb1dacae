---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=d78efeb2d3a0a30f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Where should the videos be hosted, given your budget?\",\"options\":[\"A managed video service: monthly fee, little upkeep\",\"Our own storage and conversion: more upkeep\"]},{\"text\":\"Who should be able to watch?\",\"options\":[\"Any logged-in member\",\"Only members with an active paid membership or pass\",\"Only members who buy video access separately\"]},{\"text\":\"How strongly should the videos be protected from sharing?\",\"options\":[\"Login and expiring links\",\"Also a watermark with the viewer''s name\",\"Full DRM, at extra cost\"]}]}\n"},"finish_reason":"stop"}]}'
