log_format: json
