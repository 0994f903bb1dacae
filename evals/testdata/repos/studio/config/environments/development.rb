Rails.application.configure do
  config.eager_load = false
  config.action_mailer.delivery_method = :letter_opener
end
