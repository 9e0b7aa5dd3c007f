# Two Handplay processes on one PostgreSQL; see docs/scaling.md.
# Put POSTGRES_PASSWORD and the tokens in deploy/.env, then:
#   docker compose -f deploy/compose.cluster.yaml up -d --build
name: handplay

x-environment: &environment
  HANDPLAY_STORE_URL: postgres://handplay@postgres/handplay?sslmode=disable
  # Apart from the URL, the password needs no escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in deploy/.env}
  HANDPLAY_DISCORD_TOKEN: ${HANDPLAY_DISCORD_TOKEN:-}
  HANDPLAY_DISCORD_SHARD_COUNT: "2"
  # The two processes share the bot's 50 requests a second.
  HANDPLAY_DISCORD_REQUESTS_PER_SECOND: "25"
  HANDPLAY_SLACK_BOT_TOKEN: ${HANDPLAY_SLACK_BOT_TOKEN:-}
  HANDPLAY_SLACK_APP_TOKEN: ${HANDPLAY_SLACK_APP_TOKEN:-}
  # Reachable from this file's network only: no port is published.
  HANDPLAY_METRICS_LISTEN: ":9464"
  HANDPLAY_LOG_FORMAT: json

x-process: &process
  build: ..
  restart: unless-stopped
  stop_grace_period: 15s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy

services:
  handplay-0:
    <<: *process
    environment:
      <<: *environment
      HANDPLAY_DISCORD_SHARDS: "0"

  handplay-1:
    <<: *process
    environment:
      <<: *environment
      HANDPLAY_DISCORD_SHARDS: "1"

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: handplay
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, handplay]
      interval: 2s
      retries: 30

volumes:
  postgres:
