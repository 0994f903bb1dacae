---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=166c44368c1c0ea4
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"What happens when a member books without enough credits?\",\"options\":[\"The booking is blocked\",\"They book and pay at the desk\",\"Their balance goes negative\"]},{\"text\":\"Do members get their credit back when they cancel?\",\"options\":[\"Always, before class starts\",\"Only before a cutoff\",\"Only if staff return it\"]},{\"text\":\"What may instructors do when covering the desk?\",\"options\":[\"Record passes and paper balances; only you correct them\",\"Record passes and fix mistakes\",\"Only view balances\"]}]}\n"},"finish_reason":"stop"}]}'
