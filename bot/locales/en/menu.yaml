# Menus and forms.
menu.unknown_choice: That choice is not on offer, so nothing has changed.
menu.form_too_late: That took too long to open. Please press it again.
menu.form_kept: Nothing has changed yet, and what you entered is kept.
menu.correct: Correct it
menu.rule: "{{.Label}}: {{.Value}}"
menu.rule_now: "Now: *{{.Value}}*"
menu.choose: Choose
menu.type_other: Type another
menu.takes: "Takes {{.Allowed}}."
# The players' menu.
menu.button: Menu
menu.play: Play
menu.stats: My stats
menu.alone: "*On your own*, against the computer:"
menu.together: "*With people*, or to settle who buys the coffee:"
menu.needs_channel: To play people, use `/hands play` in a channel that they are in.
menu.no_match: You have no match in play.
menu.tournament: Tournament
menu.practise_which: Play the computer at…
menu.level_and_rules: Choose level and rules
# Setting up a game. A menu's label has at most 45 characters, and a line of help at most 75.
menu.challenge_title: Challenge a friend
menu.challenge_about: Choose who to play, and your challenge is sent.
menu.opponents: Who to play
menu.anyone: Let anyone join
menu.decide_about: Everyone picks rock, paper or scissors until one loser is left. Choose the people, and it begins.
menu.who_takes_part: Who takes part
menu.practice_title: Play the computer
menu.level: Level
menu.easy_help: It makes plenty of mistakes.
menu.normal_help: It plays well, but slips now and then.
menu.perfect_help: It never makes a mistake.
menu.reader: Reader
menu.reader_help: It learns your habits, and plays against them.
menu.format: Format
menu.knockout_help: Lose once and you are out.
menu.arena_help: Join at any time, and play one match after another until time is up.
menu.event_about: People join with a button in this channel. For a later day, set Start time in the rules.
menu.open_event: Open sign-up
menu.change_rule: Change a rule
menu.usual_rules: The usual rules.
menu.your_rules: "*Your rules* · {{.Rules}}"
menu.unrated: "With these rules it is just for fun, and will not count for the leaderboard."
menu.reset: Usual rules
menu.rules_changed: "*Nothing was sent*, as your rules have changed since that card. Check them, and send it again."
menu.people_help: Leave this empty to let anyone join.
menu.send: Send
# Blocking.
menu.block: Block
menu.unblock: Unblock
menu.whom: Choose a person
menu.whom_to_block: Who do you want to block? They can then no longer challenge you.
menu.whom_to_unblock: Who do you want to unblock?
menu.blocked_nobody: You have blocked nobody.
