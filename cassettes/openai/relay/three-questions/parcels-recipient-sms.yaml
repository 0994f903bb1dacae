---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=96897e2e729924a5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which SMS provider should send the texts?\",\"options\":[\"Twilio\",\"A provider we already have a contract with\",\"Undecided; use a swappable stub for now\"]},{\"text\":\"What should happen when a scan arrives hours late?\",\"options\":[\"Skip any stale or superseded message\",\"Skip out-for-delivery, but send delivered or missed in daytime\",\"Always send, with the scan time\"]},{\"text\":\"Should texts start switched on for existing merchants?\",\"options\":[\"On for all, and they can opt out\",\"On for a pilot group first\",\"Off until each merchant enables them\"]}]}\n"},"finish_reason":"stop"}]}'
