version: 2.1
jobs:
  build:
    docker:
      - image: cimg/ruby:3.3.6
      - image: cimg/postgres:16.4
    steps:
      - checkout
      - run: bundle install
      - run: bin/rails db:prepare
      - run: bundle exec rubocop
      - run: bundle exec rspec
