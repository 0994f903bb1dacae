---
version: 2
interactions:
    - id: 0
      request:
        method: POST
        url: /chat/completions
        body: operation=expand&instruction=00033525ff2c5ac9&input=4968871c8e8ee524
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"topics\":[],\"dropped\":[],\"precedent\":\"\",\"terms\":[\"product\",\"review\",\"rating\",\"order\",\"customer\",\"product_list\",\"image\"],\"decisions\":[{\"id\":\"reviews.purchases\",\"title\":\"Orders are linked to customers by\",\"kind\":\"fact\",\"question\":\"\",\"options\":[],\"recommend\":\"\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"order\",\"customer\",\"guest\",\"checkout\"],\"requires\":[]},{\"id\":\"reviews.required\",\"title\":\"A review needs\",\"kind\":\"choice\",\"question\":\"Can someone leave stars without writing any text?\",\"options\":[{\"id\":\"stars\",\"label\":\"Stars, with text optional\",\"consequence\":\"More ratings, some with nothing to read\",\"prunes\":[]},{\"id\":\"both\",\"label\":\"Stars and text\",\"consequence\":\"Fewer reviews, each explaining its rating\",\"prunes\":[]}],\"recommend\":\"stars\",\"multi\":false,\"cost\":\"low\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"review\",\"rating\",\"required\"],\"requires\":[]},{\"id\":\"reviews.byline\",\"title\":\"Reviewers are shown as\",\"kind\":\"choice\",\"question\":\"What name appears publicly beside a review?\",\"options\":[{\"id\":\"first_name\",\"label\":\"First name only\",\"consequence\":\"Personal without exposing a customer''s full identity\",\"prunes\":[]},{\"id\":\"chosen\",\"label\":\"A name they type\",\"consequence\":\"One more field, and reviewers control what shows\",\"prunes\":[]}],\"recommend\":\"first_name\",\"multi\":false,\"cost\":\"medium\",\"undo\":\"easy\",\"header\":\"\",\"why\":\"\",\"terms\":[\"first_name\",\"display_name\",\"customer\"],\"requires\":[]}],\"stated\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 1
      request:
        method: POST
        url: /chat/completions
        body: operation=phrase&instruction=0d5d5eb42c78e23d&input=a1837f86f825b68d
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"questions\":[{\"id\":\"comments.authors\",\"header\":\"Reviewers\",\"text\":\"Who can review a product?\",\"why\":\"Opening reviews to everyone invites spam and ratings you can''t trace.\",\"options\":[{\"id\":\"members\",\"label\":\"Anyone signed in\",\"consequence\":\"No purchase needed; people can edit or delete their review\"},{\"id\":\"anyone\",\"label\":\"Anyone, no account needed\",\"consequence\":\"Reviews and photos need spam protection and your approval\"},{\"id\":\"involved\",\"label\":\"Only people who bought it\",\"consequence\":\"Fewer, more trusted reviews; needs a purchase check\"}]}]}\n"},"finish_reason":"stop"}]}'
    - id: 2
      request:
        method: POST
        url: /chat/completions
        body: operation=adjudicate&instruction=401c72ce95468a91&input=360885254488dc59
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"revealed\":[],\"verdicts\":[{\"id\":\"reviews.purchases\",\"cite\":[{\"n\":26,\"quote\":\"customer = models.ForeignKey(settings.AUTH_USER_MODEL\"}],\"value\":\"Order.customer, a required foreign key to the user model\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"comments.authors\",\"cite\":[{\"n\":26,\"quote\":\"customer = models.ForeignKey(settings.AUTH_USER_MODEL\"},{\"n\":6,\"quote\":\"import login_required\"}],\"value\":\"customers already sign in, and every order belongs to an account\",\"options\":[],\"settles\":false,\"differs\":[]},{\"id\":\"stack.ui\",\"cite\":[{\"n\":16,\"quote\":\"django.template.backends.django.DjangoTemplates\"},{\"n\":15,\"quote\":\"bootstrap.min.css\"}],\"value\":\"server-rendered Django templates with Bootstrap CSS\",\"options\":[],\"settles\":true,\"differs\":[]},{\"id\":\"stack.storage\",\"cite\":[{\"n\":10,\"quote\":\"storages.backends.s3.S3Storage\"},{\"n\":11,\"quote\":\"models.ImageField(upload_to=\\\"products/\\\"\"}],\"value\":\"Django file fields, backed by Amazon S3 in production\",\"options\":[],\"settles\":true,\"differs\":[]}],\"stated\":[],\"dropped\":[]}\n"},"finish_reason":"stop"}]}'
    - id: 3
      request:
        method: POST
        url: /chat/completions
        body: operation=classify&instruction=6058fd6e0b3a6a57&input=e38bca2bc8cbdcb1
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"kind\":\"decides\",\"options\":[\"involved\"],\"reopens\":false}\n"},"finish_reason":"stop"}]}'
    - id: 4
      request:
        method: POST
        url: /chat/completions
        body: operation=draft&instruction=0c9b5894ae80b7cf&input=35badbdac9426cd0
      response:
        code: 200
        body: '{"choices":[{"message":{"content":"{\"task\":\"Add product reviews with stars, a bit of text and an optional brew photo from customers who bought the product, and show the average rating on the product list.\",\"constraints\":[\"Nothing fancy, we''re a small shop.\"]}\n"},"finish_reason":"stop"}]}'
