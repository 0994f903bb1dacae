require "rails/all"
Bundler.require(*Rails.groups)

module Studio
  class Application < Rails::Application
    config.load_defaults 8.0
    config.time_zone = "Europe/Berlin"
    config.i18n.available_locales = %i[en de]
    config.i18n.default_locale = :de
    config.active_job.queue_adapter = :async
    config.active_storage.service = :local
    config.x.online_payments = false
  end
end
