---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=a1837f86f825b68d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"comments.authors\",\"header\":\"Reviewers\",\"text\":\"Who can review a product?\",\"why\":\"Opening reviews to everyone invites spam and ratings you can''t trace.\",\"options\":[{\"id\":\"members\",\"label\":\"Anyone signed in\",\"consequence\":\"No purchase needed; people can edit or delete their review\"},{\"id\":\"anyone\",\"label\":\"Anyone, no account needed\",\"consequence\":\"Reviews and photos need spam protection and your approval\"},{\"id\":\"involved\",\"label\":\"Only people who bought it\",\"consequence\":\"Fewer, more trusted reviews; needs a purchase check\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e38bca2bc8cbdcb1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"involved\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=783278bc7b2c650e
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\": [\"uploads\"], \"dropped\": [{\"id\": \"comments.federation\", \"reason\": \"A small shop''s reviews are not federated\"}], \"precedent\": \"\", \"terms\": [\"product\", \"review\", \"rating\", \"photo\", \"image\", \"product_list\", \"order\", \"customer\"], \"decisions\": [{\"id\": \"reviews.required\", \"title\": \"A review needs\", \"kind\": \"choice\", \"question\": \"Can people leave stars without writing anything?\", \"options\": [{\"id\": \"stars\", \"label\": \"Only stars\", \"consequence\": \"More ratings; text and a photo are optional\", \"prunes\": []}, {\"id\": \"text\", \"label\": \"Stars and text\", \"consequence\": \"Fewer, more useful reviews; the photo stays optional\", \"prunes\": []}], \"recommend\": \"text\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"review\", \"rating\", \"body\"], \"requires\": []}, {\"id\": \"reviews.name\", \"title\": \"Reviewers are shown by\", \"kind\": \"choice\", \"question\": \"Which name appears publicly on a review?\", \"options\": [{\"id\": \"first\", \"label\": \"First name\", \"consequence\": \"Personal without exposing a full identity\", \"prunes\": []}, {\"id\": \"chosen\", \"label\": \"A name they type\", \"consequence\": \"One more field; nicknames are possible\", \"prunes\": []}], \"recommend\": \"first\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"first_name\", \"display_name\", \"customer\"], \"requires\": []}, {\"id\": \"reviews.purchases\", \"title\": \"How orders link to customers, including guests\", \"kind\": \"fact\", \"question\": \"\", \"options\": [], \"recommend\": \"\", \"multi\": false, \"cost\": \"low\", \"undo\": \"easy\", \"header\": \"\", \"why\": \"\", \"terms\": [\"order\", \"guest\", \"customer\", \"checkout\"], \"requires\": []}], \"stated\": []}"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=2dd0ce8e8acb9970
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\": [], \"verdicts\": [{\"id\": \"reviews.purchases\", \"cite\": [{\"n\": 28, \"quote\": \"customer = models.ForeignKey(settings.AUTH_USER_MODEL\"}], \"value\": \"every order has a required customer account; there are no guest orders\", \"options\": [], \"settles\": true, \"differs\": []}, {\"id\": \"comments.authors\", \"cite\": [{\"n\": 28, \"quote\": \"customer = models.ForeignKey(settings.AUTH_USER_MODEL\"}], \"value\": \"orders are tied to accounts and have a status, so buyers can be identified\", \"options\": [], \"settles\": false, \"differs\": []}], \"stated\": [], \"dropped\": []}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=14b7e0a17c76271f
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\": \"Add product reviews with stars, text and an optional photo from customers who bought the product, and show the average rating on the product list.\", \"constraints\": [\"Nothing fancy\"]}"},"finish_reason":"stop"}]}'
