# Put TELEGRAM_BOT_TOKEN=… in .env, then: docker compose up --detach --build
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
