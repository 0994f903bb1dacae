test:
  image: golang:1.23
  script:
    - make test
