# The welcome, and the admins' panel of settings.
setup.command: See and change every setting, and start a weekly game night
setup.button: Set up
setup.welcome_title: Handplay is here
setup.welcome: "I referee {{.Games}}. Play a friend or the computer, all by tapping."
setup.welcome_note: Type `/hands` at any time to play. Set up is for admins, and is optional.
setup.play: Play
setup.title: Set up Handplay
setup.saved: ✅ Saved.
setup.posted_in: "{{.Setting}}, in {{.Channel}}"
setup.fact: "{{.Label}}: *{{.Value}}*"
setup.change_setting: Change a setting
setup.home: Home
setup.channels: Channels
setup.any_channel: Games can start anywhere
setup.some_channels: "Channels: only {{.Channels}}"
setup.channel_count:
  one: Only {{.Count}} channel
  other: Only {{.Count}} channels
setup.only_channel: Keep games to one channel
setup.add_channel: Add a channel to the list
setup.remove_channel: Take a channel off the list
setup.house_rules: House rules
setup.usual_rules: The usual ones
setup.changed_rules: "House rules: changed for *{{.Games}}*"
setup.which_game: Choose a game
setup.all_games: All games
setup.change_rule: Change a rule
setup.reset_rules: Reset these rules
setup.roles: Roles
setup.roles_given: Roles for the best players
setup.live: Live leaderboard
setup.live_explained: This is a message that always shows the best players. Pin it if you like, and delete it to end it.
setup.live_posted: "✅ Posting it in {{.Channel}}."
setup.where: Where shall I post it?
setup.where_podium: Where shall I post the winners when a season ends?
setup.choose_channel: Choose a channel
setup.this_channel: This channel
setup.unseen_channel: I cannot see that channel. Add me to it, or choose another.
setup.night: Game night
setup.next_night: "{{.Night}}, {{.When}}, in {{.Channel}}"
setup.events: Manage events
setup.night_title: A weekly game night
setup.night_submit: Schedule
setup.night_name_example: Friday Fights
setup.night_start: Day and time
setup.night_start_help: It repeats every week, in {{.Zone}} time.
setup.night_start_example: Friday 19:00
setup.night_format: Format
setup.night_channel_help: Where people sign up and play.
setup.night_opened: ✅ Game night is scheduled.
setup.hosts_only: On this server, only admins and moderators may open a tournament or schedule anything. You can still challenge anyone.
