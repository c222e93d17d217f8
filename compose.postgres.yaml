# Two processes on PostgreSQL: docker compose -f compose.postgres.yaml up -d
# .env needs DISCORD_TOKEN, and a POSTGRES_PASSWORD of letters and digits. See docs/scaling.md.

x-bot: &bot
  image: ${BULLPEN_IMAGE:-}
  build: .
  env_file: .env
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Shard 0 makes the daily backups, and whichever process upgrades the database copies it first.
  volumes:
    - data:/data
  logging:
    driver: local
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  DATABASE_URL: postgres://bullpen:${POSTGRES_PASSWORD:?set it in .env}@postgres/bullpen

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      SHARDS: 0/2

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      SHARDS: 1/2

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bullpen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bullpen]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
