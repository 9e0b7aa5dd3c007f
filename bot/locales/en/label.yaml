# What each rule is called in a menu, in at most 30 characters. Its typed name stays in English.
label.best_of: Games in a match
label.clock: Time for each move
label.invite: Time to accept
label.rated: "Counts for the leaderboard"
label.dms: Picking by DM
label.penalty: Loser's penalty
label.pair_limit: "Counted matches per pair a day"
label.language: Language
label.timezone: Time zone
label.hours: "When clocks run"
label.member_text: "Custom penalties and names"
label.seasons: Seasons
label.recap: Weekly recap
label.hosts: Who may host
label.name: Name
label.start: Start time
label.repeat: Repeat
label.length: Length
# Chopsticks
label.preset: Rule set
label.overflow: "Past five fingers"
label.splits: Splits
label.mirror: Swapping hands
label.revive: Reviving a hand
label.split_limit: Splits in a row
label.fingers: Fingers on a hand
label.misere: "Play to lose"
# Duel
label.hp: Health
label.rounds: Most rounds
label.parry_held_thumb: "Parry a held player's attack"
label.block_fast_combo: "Block stops 3 fast"
# 5 10 15 20
label.fouls: Impossible calls
label.twice: Call right twice
label.calling: Who calls
# Rock-paper-scissors
label.signs: Number of signs
label.goal: Find a winner or a loser
