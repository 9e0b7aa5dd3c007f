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
          files: ["**/bot/**", "!$test", "!**/bot/roomtest/**"]
          deny:
            - { pkg: handplay/adapters, desc: bot knows no platform }
            - { pkg: github.com/bwmarrin/discordgo, desc: bot knows no platform }
            - { pkg: github.com/slack-go/slack, desc: bot knows no platform }
            - { pkg: handplay/store/, desc: only cmd picks a store }
            - { pkg: handplay/games/, desc: only cmd picks the games }
        chat:
          list-mode: lax
          files: ["**/bot/chat/**"]
          allow: [handplay/bot/chat, handplay/bot/say/locales]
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
