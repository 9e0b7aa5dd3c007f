# Copy this to config.yaml and fill in one platform; that is all that is needed.
# A line that is commented out shows its default, or an example where it says so.
# Every key has an environment variable, which wins: discord.token is
# HANDPLAY_DISCORD_TOKEN. docs/configuration.md is the reference.
# A secret can be in a file of its own, named by token_file and the like.

# "/hands privacy" shows these. Discord's terms ask a host for both. For example:
# privacy_url: https://example.com/privacy
# support_url: mailto:help@example.com

discord:
  # "handplay setup discord" says where to get it.
  token: ""
  # api_url: https://discord.com/api
  # requests_per_second: 50

  # Only to spread Discord over several processes. For example:
  # shards: "0-1"
  # shard_count: 4

slack:
  # "handplay setup slack" says where to get them: xoxb-... and xapp-...
  bot_token: ""
  app_token: ""
  # api_url: https://slack.com/api/

  # To take Slack's requests over HTTP, set this in place of app_token.
  # signing_secret: ""

  # To serve many workspaces, set these in place of bot_token.
  # Make the key with "openssl rand -hex 32", and keep a copy.
  # client_id: ""
  # client_secret: ""
  # encryption_key: ""

store:
  # path: handplay.db

  # With a URL, PostgreSQL is used in place of the file. For example:
  # url: postgres://handplay:password@localhost/handplay

# A checked backup each day, once dir is set.
backup:
  # For example:
  # dir: backups

  # keep: 7

console:
  # path: handplay-console.db

# Opened only for Slack over HTTP or in many workspaces, behind your HTTPS proxy.
http:
  # listen: 127.0.0.1:3000

  # Where that proxy is reached. For example:
  # public_url: https://handplay.example.com

# /healthz, /readyz and /metrics; or "listen: off".
metrics:
  # listen: 127.0.0.1:9464

log:
  # debug, info, warn or error; text or json.
  # level: info
  # format: text

# House rules for every server that has not set its own, under "all" or a game.
# "/hands rules" lists them. For example:
rules:
  # all:
  #   clock: 5m
  #   dms: off
  # duel:
  #   hp: 20
