# Descriptions of commands and options: at most 100 characters, with no full stop.
command.game_option: Which game
command.rules_option: Changes to the house rules, such as best_of=3 clock=1m
command.scope_option: A game, or all
command.root_hands: Play Duel, Chopsticks, 5 10 15 20 and rock-paper-scissors
command.challenge: "Challenge people, or let anyone join"
command.challenge_opponent: Whom to challenge
command.play: "Open the menu, see your matches, or type a move in private"
command.play_move: "Your move, such as rock or 3 slow"
command.resign: Give up a match
command.leaderboard: See this server's best players
command.leaderboard_by: What to rank by
command.leaderboard_season: The number of a past season
command.stats: See a player's record
command.stats_player: Whose record; yours if left out
command.rules: "Learn a game, as it is played here"
command.practice: "Play the computer, just for fun"
command.practice_level: How well it plays
command.rivals: Beat five computer opponents, one by one
command.daily: Solve today's puzzle
command.hill: "Open king of the hill: the winner stays on"
command.tournament: Open a tournament
command.tournament_format: Knockout, a league where all play all, or an arena to drop in and out of
command.settings: Set your DMs, challenges, pings or language, or block a player
command.settings_setting: What to change
command.settings_value: For dms, challenges and pings
command.settings_language: Your language; auto follows your app
command.settings_player: For block and unblock
command.forget: Erase your data
command.help: List the commands
command.root_admin: Manage Handplay on this server
command.set: Set a house rule
command.set_rule: Which rule
command.set_value: Its new value
command.reset: Put house rules back to their defaults
command.reset_rule: Which rule; every one if left out
command.channels: "Limit games to some channels: add or remove this one, or allow all"
command.channels_change: Add or remove this channel, or allow all
command.end: End a stuck match or event
command.end_id: The id at the foot of its board
command.void: Strike out one result, or all of a player's
command.void_id: The id at the foot of the match's board
command.void_player: Whose results
command.inspect: See a player's stats, and whom their wins come from
command.remove: Take a player off the leaderboards, or put them back
command.remove_player: Which player
command.season: End this season and start a new one
command.export: Get the results and standings as CSV
command.log: See what admins have changed
command.privacy: "See what is stored about you, and whom to tell of a problem"
command.decide: "Find one loser, such as who buys the coffee"
command.decide_opponent: "Who takes part; anyone, if left out"
command.decide_penalty: "What the loser owes, such as: buys the coffee"
command.decide_rules: How long it waits for picks, such as clock=2h
# The fixed choices of options.
command.choice_rating: "strength"
command.choice_wins: "wins"
command.choice_streak: "streak"
command.choice_easy: "easy"
command.choice_normal: "normal"
command.choice_perfect: "perfect"
command.choice_reader: "reader"
command.choice_knockout: "knockout"
command.choice_league: "league"
command.choice_arena: "arena"
command.choice_dms: "dms"
command.choice_challenges: "challenges"
command.choice_pings: "pings"
command.choice_language: "language"
command.choice_block: "block"
command.choice_unblock: "unblock"
command.choice_on: "on"
command.choice_off: "off"
command.choice_add: "add"
command.choice_remove: "remove"
command.choice_all: "all"
command.manage: Start an event, drop an entrant, hand it over or end it
command.manage_id: The id at the foot of its board; leave it out for a list
command.name_option: What to call it, such as Friday Fight
# Times are typed in English, so these examples stay as they are.
command.start_option: When it starts, such as fri 19:00, tomorrow 8pm or 2h
command.repeat_option: Whether it comes again by itself
command.length_option: How long an arena runs, such as 45m
command.choice_weekly: weekly
command.choice_daily: daily
command.roles: On Discord, give roles for tiers and to the champion
command.roles_for: What earns the role; leave it out to see the list
command.roles_role: The role to give
# All but the first are tiers, named as in tier.yaml.
command.choice_champion: champion
command.choice_legend: legend
command.choice_diamond: diamond
command.choice_gold: gold
command.choice_silver: silver
command.choice_bronze: bronze
command.choice_rookie: rookie
