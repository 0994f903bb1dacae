listen: ":8080"
read_timeout: 5s
log_format: text
tracing:
  enabled: false
  exporter: jaeger
