services:
  api:
    build: .
    ports: ["8000:8000"]
    environment:
      DATABASE_URL: postgresql+psycopg://notes@db/notes
      REDIS_URL: redis://cache
    depends_on: [db, cache]
  db:
    image: postgres:17
    environment:
      POSTGRES_USER: notes
      POSTGRES_HOST_AUTH_METHOD: trust
  cache:
    image: redis:7
