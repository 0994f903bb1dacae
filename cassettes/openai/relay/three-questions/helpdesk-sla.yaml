---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=d29d56d3355188eb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Which hours count toward SLA targets?\",\"options\":[\"Around the clock\",\"Business hours in one time zone per organization\",\"Business hours per regional team\"]},{\"text\":\"Does the resolution clock pause while waiting on the customer?\",\"options\":[\"Yes, it pauses\",\"No, it keeps running\"]},{\"text\":\"Who is emailed when a ticket breaches?\",\"options\":[\"The assignee, or admins if unassigned\",\"The assignee and all org admins\",\"An address each organization sets\"]}]}\n"},"finish_reason":"stop"}]}'
