default: &default
  adapter: postgresql
  pool: 5

development:
  <<: *default
  database: studio_development

test:
  <<: *default
  database: studio_test

production:
  <<: *default
  url: <%= ENV["DATABASE_URL"] %>
