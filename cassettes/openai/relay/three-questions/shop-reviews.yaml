---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=three_questions&instruction=181fcb0d0fd6a788&input=0f98fa06edba69a5
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"text\":\"Who can leave a review?\",\"options\":[\"Only customers who bought the product\",\"Any signed-in customer\",\"Anyone\"]},{\"text\":\"Should reviews be approved before they appear?\",\"options\":[\"Yes, all of them\",\"Only those with photos\",\"No, publish at once and remove if needed\"]},{\"text\":\"How many reviews can one person leave per product?\",\"options\":[\"One, which they can edit\",\"One per purchase\",\"No limit\"]}]}\n"},"finish_reason":"stop"}]}'
