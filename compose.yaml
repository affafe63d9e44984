# This file runs the site with HTTPS. To configure it, copy deploy/env.example to a file called .env in this folder.
# Without any settings, the sample site is served at https://localhost.
services:
  camp:
    build:
      context: .
      pull: true # Each build then gets the security fixes of the base images.
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports: ["80:8080", "443:8443"]
    environment:
      BASE_URL: https://${DOMAIN:-localhost}
      HTTPS_ADDR: ":8443"
      # The settings below are passed on from .env, if they are set there.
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
      # Mount the whole folder. A single mounted file would keep its old content when a text editor replaces it.
      - ./site:/site
    networks: [web]
    logging:
      driver: local # This driver rotates the log files.

networks:
  web:
    # Without IPv6 here, all visitors who use IPv6 would seem to come from one address, the gateway's.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd3c:7a91:52e8::/64

volumes:
  data:
