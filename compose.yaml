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

volumes:
  data:
