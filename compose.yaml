# The site behind Caddy, which gets the HTTPS certificate. Settings go in a file .env beside this
# one: see docs/operator.md. With none, the sample is at https://localhost.
services:
  camp:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      BASE_URL: https://${DOMAIN:-localhost}
      TRUSTED_PROXIES: 172.30.80.200
      SITE_DIR: ${SITE_DIR:-}
      SITE_FILE: ${SITE_FILE:-}
      MEDIA_DIR: ${MEDIA_DIR:-}
      BREVO_API_KEY: ${BREVO_API_KEY:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_DIR: ${MAIL_DIR:-}
      MAIL_FROM: ${MAIL_FROM:-}
      MAIL_TO: ${MAIL_TO:-}
      ENQUIRIES_PER_HOUR: ${ENQUIRIES_PER_HOUR:-}
      NOTICES_PER_DAY: ${NOTICES_PER_DAY:-}
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      TELEGRAM_CHAT_ID: ${TELEGRAM_CHAT_ID:-}
      RETENTION_DAYS: ${RETENTION_DAYS:-}
    volumes:
      - data:/data
      # The folder, not the file: a mounted file goes stale when an editor replaces it.
      - ./site:/site:ro
    logging: &rotated
      driver: local

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    depends_on: [camp]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        # Fixed, so that Caddy alone is trusted and not the network's gateway.
        ipv4_address: 172.30.80.200
    logging: *rotated

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          ip_range: 172.30.80.0/25

volumes:
  data:
  certificates:
