Rails.application.configure do
  config.eager_load = true
  config.force_ssl = true
  config.active_job.queue_adapter = :solid_queue
  config.active_storage.service = :google
  config.action_mailer.delivery_method = :smtp
  config.action_mailer.smtp_settings = {
    address: "smtp.eu.mailgun.org",
    port: 587,
    user_name: ENV["MAILGUN_SMTP_LOGIN"],
    password: ENV["MAILGUN_SMTP_PASSWORD"]
  }
end
