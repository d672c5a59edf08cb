# Make .env with `touch .env && chmod 600 .env`, and put TELEGRAM_BOT_TOKEN=… in it.
# Then: docker compose up --detach --build
services:
  carteado:
    build: .
    env_file: .env
    restart: unless-stopped
    stop_grace_period: 15s
    volumes:
      - data:/data

  # This gives the touch table HTTPS. It runs once .env has these three lines, with your own domain:
  #   COMPOSE_PROFILES=https
  #   CADDY_DOMAIN=cartas.example.com
  #   CARTEADO_PUBLIC_URL=https://cartas.example.com
  caddy:
    profiles: [https]
    image: caddy:2
    environment:
      CADDY_DOMAIN: ${CADDY_DOMAIN:-}
      CADDY_UPSTREAM: carteado:${PORT:-8080}
    ports:
      - "80:80"
      - "443:443"
    restart: unless-stopped
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
