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
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=35badbdac9426cd0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add product reviews with stars, a bit of text and an optional brew photo from customers who bought the product, and show the average rating on the product list.\",\"constraints\":[\"Nothing fancy, we''re a small shop.\"]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=6476f665edad2340
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[\"uploads\"],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"review\",\"rating\",\"order\",\"customer\",\"image\",\"product_list\",\"admin\"],\"decisions\":[{\"id\":\"reviews.required\",\"title\":\"A review needs\",\"kind\":\"choice\",\"question\":\"Can someone leave stars without writing any text?\",\"options\":[{\"id\":\"stars\",\"label\":\"Only 1 to 5 stars\",\"consequence\":\"More ratings, some with no explanation\",\"prunes\":[]},{\"id\":\"text\",\"label\":\"Stars and text\",\"consequence\":\"Fewer reviews, but each one says something\",\"prunes\":[]}],\"recommend\":\"stars\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"rating\",\"review\",\"body\"],\"requires\":[]},{\"id\":\"reviews.byline\",\"title\":\"Reviewers are shown as\",\"kind\":\"choice\",\"question\":\"What name appears publicly beside a review?\",\"options\":[{\"id\":\"first\",\"label\":\"First name only\",\"consequence\":\"Personal, without exposing full names or email addresses\",\"prunes\":[]},{\"id\":\"chosen\",\"label\":\"A name they type\",\"consequence\":\"Reviewers control their privacy, with one more field\",\"prunes\":[]}],\"recommend\":\"first\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"first_name\",\"display_name\",\"customer\"],\"requires\":[]},{\"id\":\"reviews.takedown\",\"title\":\"Unsuitable reviews and photos are\",\"kind\":\"choice\",\"question\":\"How does the shop take down an unsuitable review or photo?\",\"options\":[{\"id\":\"hide\",\"label\":\"Hidden by staff\",\"consequence\":\"Reversible, and hidden reviews leave the average\",\"prunes\":[]},{\"id\":\"delete\",\"label\":\"Deleted by staff\",\"consequence\":\"Simplest, but a mistaken removal cannot be undone\",\"prunes\":[]}],\"recommend\":\"hide\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"admin\",\"staff\",\"hidden\"],\"requires\":[]},{\"id\":\"orders.buyer_link\",\"title\":\"Orders are linked to buyers by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order\",\"customer\",\"guest\",\"order_item\"],\"requires\":[]}],\"stated\":[]}"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=d684556099048deb
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"orders.buyer_link\",\"cite\":[{\"n\":27,\"quote\":\"customer = models.ForeignKey(settings.AUTH_USER_MODEL\"}],\"value\":\"Order.customer, a required foreign key to the user\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"comments.authors\",\"cite\":[{\"n\":27,\"quote\":\"customer = models.ForeignKey(settings.AUTH_USER_MODEL\"},{\"n\":15,\"quote\":\"def product_list(request)\"}],\"value\":\"the product list is public, while every order belongs to an account and records whether it is paid or shipped\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"stack.storage\",\"cite\":[{\"n\":5,\"quote\":\"storages.backends.s3.S3Storage\"},{\"n\":6,\"quote\":\"models.ImageField\"}],\"value\":\"Django file fields, on Amazon S3 in production\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}"},"finish_reason":"stop"}]}'
