---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=e2c6226de59f8e18
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"How is the van''s cargo space laid out?\",\"options\":[\"Open floor, rear doors only\",\"Open floor, rear and side doors\",\"Shelves with a walk-in aisle\"]},{\"text\":\"What form should the loading plan take?\",\"options\":[\"Printable loading order with a zone per parcel\",\"Diagram of the van\",\"JSON with exact coordinates\"]},{\"text\":\"What should happen when not every parcel can be both safely stacked and reachable?\",\"options\":[\"Keep the safety rules and flag blocked parcels\",\"Leave some parcels out and list them\",\"Fail and explain why\"]}]}\n"},"finish_reason":"stop"}]}'
