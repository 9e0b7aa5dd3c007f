# The welcome, and the admins' panel of settings.
setup.command: See and change every setting, and start a weekly game night
setup.button: Set up
setup.welcome_title: Handplay is here
setup.welcome: "I referee {{.Games}}. Play a friend or the computer, all by tapping."
setup.welcome_note: Type `/hands` at any time to play. Set up is for admins, and is optional.
setup.play: Play
setup.title: Set up Handplay
setup.saved: "✅ Saved. {{.Changes}}"
setup.fact: "{{.Label}}: *{{.Value}}*"
setup.change_setting: Change a setting
setup.home: Home
setup.channels: Channels
setup.any_channel: "Games may start in: *any channel*"
setup.some_channels: "Games may start in: {{.Channels}}"
setup.more_channels: "{{.Count}} more"
setup.posted_in: "{{.Label}}: *{{.Value}}*, in {{.Channel}}"
setup.add_channel: Allow games in a channel
setup.remove_channel: Take a channel off the list
setup.house_rules: House rules
setup.changed_rules: "House rules changed for: *{{.Games}}*"
setup.usual_rules: "House rules: *the usual ones*"
setup.which_game: Choose a game
setup.change_rule: Change a rule
setup.reset_rules: Back to the usual rules
setup.rules_note: Every new match starts with these. A challenge can change them.
setup.roles: Roles
setup.no_roles: "Roles for champions and tiers: *none*"
setup.role_count: "Roles for champions and tiers: *{{.Count}}*"
setup.live: Live leaderboard
setup.no_live: "Live leaderboards: *none*"
setup.live_count: "Live leaderboards: *{{.Count}}*"
setup.live_explained: This is a message that always shows the best players. Pin it if you like, and delete it to end it.
setup.live_posted: "✅ The live leaderboard is on its way to {{.Channel}}."
setup.where: Where shall I post it?
setup.where_podium: Where shall I post the winners when a season ends?
setup.choose_channel: Choose a channel
setup.this_channel: This channel
setup.unseen_channel: I cannot see that channel. Add me to it, or choose another.
setup.night: Game night
setup.no_night: "Game night: *none*"
setup.next_night: "Game night: *{{.Name}}*, next on {{.When}} in {{.Channel}}"
setup.events: Manage events
setup.night_title: A weekly game night
setup.night_submit: Schedule
setup.night_name: Name
setup.night_name_example: Friday Fights
setup.night_start: Day and time
setup.night_start_help: It repeats every week, in {{.Zone}} time.
setup.night_start_example: Friday 19:00
setup.night_format: Format
setup.night_channel_help: Where people sign up and play.
setup.night_opened: "✅ Game night is scheduled. People can sign up in {{.Channel}}."
setup.hosts_only: On this server, only admins and moderators may open a tournament or schedule anything. You can still challenge anyone.
