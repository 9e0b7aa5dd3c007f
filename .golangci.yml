version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - misspell
    - nilerr
    - nolintlint
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way; docs/architecture.md draws it.
    depguard:
      rules:
        adapters:
          list-mode: lax
          files: ["**/adapters/**"]
          allow: [handplay/adapters, handplay/bot/chat]
          deny:
            - { pkg: handplay/, desc: adapters know only bot/chat }
        fakes:
          list-mode: lax
          files: ["**/discordtest/**", "**/slacktest/**"]
          allow: [handplay/adapters/loopback]
          deny:
            - { pkg: handplay/, desc: a fake follows its platform and never our code }
        bot:
          list-mode: lax
          files: ["**/bot/**", "!$test", "!**/bot/bottest/**"]
          deny:
            - { pkg: handplay/adapters, desc: bot knows no platform }
            - { pkg: github.com/bwmarrin/discordgo, desc: bot knows no platform }
            - { pkg: github.com/slack-go/slack, desc: bot knows no platform }
            - { pkg: handplay/store/, desc: only cmd picks a store }
            - { pkg: handplay/games/, desc: only cmd picks the games }
        outbox:
          list-mode: lax
          files: ["**/bot/outbox/**", "**/bot/scheduler/**", "!$test"]
          allow: [handplay/bot/chat, handplay/bot/flow, handplay/bot/txn, handplay/store]
          deny:
            - { pkg: handplay/, desc: the outbox and the scheduler know neither games nor matches }
        state:
          list-mode: lax
          files: ["**/bot/match/**", "**/bot/matchmaking/**", "**/bot/tournament/**", "**/bot/standings/**", "**/bot/servers/**", "**/bot/roles/**", "**/bot/daily/**", "**/bot/people/**", "!$test"]
          deny:
            - { pkg: handplay/bot/render, desc: what runs in a store update returns facts and words nothing }
            - { pkg: handplay/bot/request, desc: what runs in a store update answers no input }
        render:
          list-mode: lax
          files: ["**/bot/render/**", "**/bot/picture/**", "**/bot/prose/**", "!$test"]
          deny:
            - { pkg: handplay/bot/txn, desc: a card reads no store }
            - { pkg: handplay/bot/match, desc: a card is made from a view and never from a match's state }
        pure:
          list-mode: lax
          files: ["**/bot/flow/**", "**/bot/refusal/**", "**/bot/bracket/**", "**/bot/rating/**", "**/bot/rules/**", "**/bot/datetime/**", "**/bot/button/**", "!$test"]
          allow: [handplay/bot/chat, handplay/bot/datetime, handplay/bot/locales]
          deny:
            - { pkg: handplay/bot, desc: these packages are pure }
        chat:
          list-mode: lax
          files: ["**/bot/chat/**"]
          allow: [handplay/bot/chat, handplay/bot/locales]
          deny:
            - { pkg: handplay/, desc: the vocabulary stands alone }
        games:
          list-mode: lax
          files: ["**/games/**", "!**/games/gametest/**"] # the suite reads a game in English
          allow: [handplay/games]
          deny:
            - { pkg: handplay/, desc: games know nothing above them }
        store:
          list-mode: lax
          files: ["**/store/**"]
          allow: [handplay/store]
          deny:
            - { pkg: handplay/, desc: stores know nothing above them }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
