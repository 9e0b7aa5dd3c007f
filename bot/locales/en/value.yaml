# What a rule's values are called in a menu, in at most 30 characters, each with a line of help of at most 75.
value.on: "On"
value.off: "Off"
value.none: None
value.schoolyard: Schoolyard
value.schoolyard_help: Five or more fingers is out. Split your fingers any way you like.
value.classic: Classic
value.classic_help: Five or more fingers is out. No splitting.
value.splits: Splits
value.splits_help: Five or more is out. A split must leave a finger on each hand.
value.rollover: Rollover
value.rollover_help: "Only exactly five is out. Six becomes one, and seven becomes two."
value.cutoff: "Out"
value.cutoff_help: A hand that reaches five fingers or more is out.
value.wraps: "Starts again from one"
value.splits_off_help: You can only tap. Fingers never move between your own hands.
value.keep: Keep both hands
value.keep_help: A split must leave at least one finger on each hand.
value.free: Any split
value.free_help: Move fingers between your hands any way you like.
value.halves: Halves only
value.halves_help: With one hand left, split 2 into 1 and 1, or 4 into 2 and 2.
value.blocked: Not allowed
value.blocked_help: You cannot call a total that your own hands rule out.
value.strict: Lose the game
value.strict_help: Call a total that your own hands rule out, and you lose.
value.both: Both players
value.both_help: Each of you calls a total in every round.
value.turns: One at a time
value.turns_help: One player calls until they miss. Then the other calls.
value.three_signs: Three
value.three_signs_help: Rock, paper and scissors.
value.five_signs: Five
value.five_signs_help: Rock, paper, scissors, lizard and Spock.
value.winner: A winner
value.winner_help: Losers drop out until one player is left.
value.loser: A loser
value.loser_help: Winners drop out until one player is left.
value.manual: "When an admin ends one"
value.monthly: Every month
value.quarterly: Every three months
value.weekly: Every week
value.daily: Every day
value.weekdays: Monday to Friday
value.always: Always
value.anyone: Anyone
value.anyone_help: Every member can open a tournament or schedule a game.
value.moderators: Admins and moderators
value.moderators_help: Members can still challenge each other.
