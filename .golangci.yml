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
        # Each room lists what it may import, from the top down. None knows the root, and only say words anything.
        handlers:
          list-mode: lax
          files: ["**/bot/play/**", "**/bot/pages/**", "**/bot/admin/**", "**/bot/manage/**", "**/bot/share/**", "!$test"]
          allow: [handplay/bot/pages, handplay/bot/manage, handplay/bot/jobs, handplay/bot/calendar, handplay/bot/live, handplay/bot/notice, handplay/bot/roles, handplay/bot/daily, handplay/bot/when, handplay/bot/call, handplay/bot/say, handplay/bot/delivery, handplay/bot/events, handplay/bot/referee, handplay/bot/servers, handplay/bot/standings, handplay/bot/people, handplay/bot/records, handplay/bot/bracket, handplay/bot/house, handplay/bot/button, handplay/bot/refusal, handplay/bot/flow, handplay/bot/chat]
          deny:
            - { pkg: handplay/bot, desc: a handler may show a page or call a room }
        routines:
          list-mode: lax
          files: ["**/bot/calendar/**", "**/bot/live/**", "**/bot/notice/**", "!$test"]
          allow: [handplay/bot/notice, handplay/bot/call, handplay/bot/say, handplay/bot/delivery, handplay/bot/servers, handplay/bot/standings, handplay/bot/jobs, handplay/bot/rating, handplay/bot/house, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        call:
          list-mode: lax
          files: ["**/bot/call/**", "!$test"]
          allow: [handplay/bot/say, handplay/bot/delivery, handplay/bot/events, handplay/bot/referee, handplay/bot/servers, handplay/bot/standings, handplay/bot/people, handplay/bot/house, handplay/bot/button, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        say:
          list-mode: lax
          files: ["**/bot/say/**", "!$test"]
          allow: [handplay/bot/say, handplay/bot/picture, handplay/bot/daily, handplay/bot/standings, handplay/bot/names, handplay/bot/bracket, handplay/bot/rating, handplay/bot/house, handplay/bot/button, handplay/bot/refusal, handplay/bot/chat]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        delivery:
          list-mode: lax
          files: ["**/bot/delivery/**", "!$test"]
          allow: [handplay/bot/referee, handplay/bot/uptime, handplay/bot/people, handplay/bot/jobs, handplay/bot/button, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        events:
          list-mode: lax
          files: ["**/bot/events/**", "!$test"]
          allow: [handplay/bot/referee, handplay/bot/servers, handplay/bot/standings, handplay/bot/people, handplay/bot/jobs, handplay/bot/bracket, handplay/bot/house, handplay/bot/when, handplay/bot/house, handplay/bot/when, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        referee:
          list-mode: lax
          files: ["**/bot/referee/**", "!$test"]
          allow: [handplay/bot/uptime, handplay/bot/servers, handplay/bot/standings, handplay/bot/people, handplay/bot/jobs, handplay/bot/rating, handplay/bot/house, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        honours:
          list-mode: lax
          files: ["**/bot/roles/**", "**/bot/daily/**", "!$test"]
          allow: [handplay/bot/servers, handplay/bot/standings, handplay/bot/people, handplay/bot/jobs, handplay/bot/rating, handplay/bot/chat, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        servers:
          list-mode: lax
          files: ["**/bot/servers/**", "!$test"]
          allow: [handplay/bot/standings, handplay/bot/people, handplay/bot/jobs, handplay/bot/house, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        standings:
          list-mode: lax
          files: ["**/bot/standings/**", "!$test"]
          allow: [handplay/bot/people, handplay/bot/jobs, handplay/bot/rating, handplay/bot/sheet, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        people:
          list-mode: lax
          files: ["**/bot/people/**", "!$test"]
          allow: [handplay/bot/jobs, handplay/bot/names, handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        jobs:
          list-mode: lax
          files: ["**/bot/jobs/**", "**/bot/uptime/**", "!$test"]
          allow: [handplay/bot/chat, handplay/bot/flow, handplay/bot/records, handplay/bot/refusal]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        records:
          list-mode: lax
          files: ["**/bot/records/**", "!$test"]
          allow: [handplay/bot/flow]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        lettering:
          list-mode: lax
          files: ["**/bot/names/**", "**/bot/picture/**", "!$test"]
          allow: [handplay/bot/picture, handplay/bot/say/prose, handplay/bot/chat]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
        parts:
          list-mode: lax
          files: ["**/bot/flow/**", "**/bot/refusal/**", "**/bot/bracket/**", "**/bot/rating/**", "**/bot/house/**", "**/bot/sheet/**", "**/bot/button/**", "**/bot/when/**", "!$test"]
          allow: [handplay/bot/chat, handplay/bot/say/locales]
          deny:
            - { pkg: handplay/bot, desc: rooms import one way }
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
