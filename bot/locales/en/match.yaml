# A match's board and DMs. When reads like "in 3 minutes" or "at 14:05".
match.link: Go to the board
match.id: "Match id {{.ID}}"
match.begun_notice: Your {{.Game}} match has begun.
match.you_are_out: You are out.
match.your_move: "*Your move.*"
match.waiting: Waiting for {{.Players}}.
match.and_others:
  one: "{{.Players}} and {{.Count}} other"
  other: "{{.Players}} and {{.Count}} others"
match.picked: "🔒 You picked {{.Move}}."
match.challenge: "{{.Icon}} {{.Host}} challenges {{.Invited}}"
match.lobby: "{{.Icon}} {{.Host}} wants to play"
match.rematch: "{{.Icon}} {{.Host}} wants a rematch with {{.Invited}}"
match.joined: "Joined ({{.Count}} of up to {{.Most}}): {{.Players}}"
match.game: Game {{.Number}} of {{.Most}}
match.row_locked: 🔒 locked in
match.game_won: "{{.Player}} won game {{.Number}}."
match.game_drawn: Game {{.Number}} was a draw.
match.ping_started: "{{.Icon}} {{.Players}}, your {{.Game}} match has begun."
match.ping_turn: "{{.Icon}} {{.Players}}, it is your move in {{.Game}}."
match.ping_reminder: "⏰ {{.Players}}, your move in {{.Game}} is due {{.When}}."
match.boardless: "I can no longer show this match in its channel, so it goes on here and with `/hands play`."
match.your_first_move: "*Your move.* Tap one, or type one such as `{{.Example}}`."
match.waiting_both: Waiting for *both*.
match.waiting_all: Waiting for *everyone*.
match.due: " Time is up {{.When}}."
match.lesson: "💡 {{.Lesson}}"
match.strengths: "Leaderboard strength: {{.Players}}"
match.strength_of: "{{.Player}} {{.Strength}}"
match.wins:
  one: "{{.Count}} win"
  other: "{{.Count}} wins"
match.row_to_move: "*to move*"
match.health: " *{{.HP}}* HP"
match.row_health: "{{.HP}} HP"
match.score_with: "{{.Score}} ({{.Status}})"
