# The site with HTTPS. Settings go in a file .env beside this one: copy deploy/env.example.
# With none, the sample is at https://localhost.
services:
  camp:
    build:
      context: .
      pull: true # the base images get security fixes too
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports: ["80:8080", "443:8443"]
    environment:
      BASE_URL: https://${DOMAIN:-localhost}
      HTTPS_ADDR: ":8443"
      # The rest come from .env, if they are set there.
      ACME_DIRECTORY:
      TRUSTED_PROXIES:
      CLIENT_IP_HEADER:
      EDITORS:
      SITE_DIR:
      SITE_FILE:
      MEDIA_DIR:
      SITE_GIT_URL:
      SITE_GIT_TOKEN:
      SITE_GIT_TOKEN_FILE:
      SITE_GIT_BRANCH:
      SITE_GIT_POLL:
      SITE_EDITOR:
      BREVO_API_KEY:
      BREVO_API_KEY_FILE:
      BREVO_URL:
      SMTP_URL:
      SMTP_URL_FILE:
      MAIL_DIR:
      MAIL_FROM:
      MAIL_TO:
      TELEGRAM_BOT_TOKEN:
      TELEGRAM_BOT_TOKEN_FILE:
      TELEGRAM_CHAT_ID:
      TELEGRAM_URL:
      NOTICES_PER_DAY:
      ENQUIRIES_PER_HOUR:
      RETENTION_DAYS:
    volumes:
      - data:/data
      # The folder, not the file: a mounted file goes stale when an editor replaces it.
      - ./site:/site
    networks: [web]
    logging:
      driver: local # rotates

networks:
  web:
    # Without IPv6, every visitor who uses it arrives from the gateway's address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd3c:7a91:52e8::/64

volumes:
  data:
