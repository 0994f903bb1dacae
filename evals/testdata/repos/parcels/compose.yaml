services:
  db:
    image: postgres:16
    environment:
      POSTGRES_HOST_AUTH_METHOD: trust
    ports: ["5432:5432"]
  nats:
    image: nats:2.10
    command: ["-js"]
    ports: ["4222:4222"]
