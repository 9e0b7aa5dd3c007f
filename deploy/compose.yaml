# One bot and one volume; see docs/hosting.md.
# Put HANDPLAY_DISCORD_TOKEN=..., or any other setting, in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d --build
name: handplay

services:
  handplay:
    build: ..
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 15s
    # This file once ran PostgreSQL. While its password is set, Compose stops at
    # this line and prints the advice, so that no bot starts with an empty store.
    read_only: ${POSTGRES_PASSWORD:+your data is in PostgreSQL, so use -f deploy/compose.cluster.yaml; see Upgrades in docs/hosting.md. }true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
