production:
  email_delivery:
    delivery_method: :smtp
    smtp_settings: { address: 127.0.0.1, port: ${port}, domain: localhost, enable_starttls_auto: false }
