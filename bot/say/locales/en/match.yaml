# A match's board and DMs. When reads like "in 3 minutes" or "at 14:05".
match.link: Go to the board
match.id: id {{.ID}}
match.begun_notice: Your {{.Game}} match has begun.
match.you_are_out: You are out.
match.your_move: "*Your move.* Tap it, or DM it to me, like `{{.Example}}`."
match.waiting: Waiting for {{.Players}}.
match.picked: "🔒 You picked {{.Move}}."
match.challenge: "{{.Host}} challenges {{.Invited}}."
match.lobby: "{{.Host}} wants to play. Who is in?"
match.rematch: "{{.Host}} wants a rematch with {{.Invited}}."
match.joined: "In ({{.Count}} of up to {{.Most}}): {{.Players}}"
match.score: "Games won: {{.First}} {{.FirstWins}}, {{.Second}} {{.SecondWins}}"
match.game: Game {{.Number}} of {{.Most}}
match.row_locked: "{{.Player}} {{.Row}} · 🔒 locked in"
match.row: "{{.Player}} {{.Row}}"
match.game_won: "{{.Player}} won game {{.Number}}."
match.game_drawn: Game {{.Number}} was a draw.
match.status: "{{.Status}} Time runs out {{.When}}."
match.ping_started: "{{.Players}}, your {{.Game}} match has begun."
match.ping_turn: "{{.Players}}, it is your move in {{.Game}}."
match.ping_reminder: "{{.Players}}, {{.Game}} is waiting for your move. Time runs out {{.When}}."
match.boardless: "I can no longer show this match in its channel, so it goes on here and with `/hands play`."
