services:
  db:
    image: mysql:8.4
    environment:
      MYSQL_ALLOW_EMPTY_PASSWORD: "yes"
      MYSQL_DATABASE: helpdesk
    ports: ["3306:3306"]
  redis:
    image: redis:7
    ports: ["6379:6379"]
