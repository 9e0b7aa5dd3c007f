result.draw_resigned: "🤝 A draw between {{.Players}} by resignation"
result.draw_on_time: "🤝 A draw between {{.Players}}: time ran out"
result.draw: "🤝 A draw between {{.Players}}!"
result.win_resigned: "🏆 {{.Player}} wins by resignation"
result.win_on_time: "🏆 {{.Player}} wins: the other side ran out of time"
result.walkover: "🏆 {{.Player}} wins: the other side did not play"
result.win: "🏆 {{.Player}} wins!"
result.loss:
  one: "🎯 {{.Players}} loses!"
  other: "🎯 {{.Players}} lose!"
result.loss_resigned:
  one: "🎯 {{.Players}} loses by resignation"
  other: "🎯 {{.Players}} lose by resignation"
result.loss_on_time:
  one: "🎯 {{.Players}} ran out of time, and loses"
  other: "🎯 {{.Players}} ran out of time, and lose"
result.streak: "🔥 {{.Player}} has won {{.Count}} in a row."
result.rating_down: strength {{.Rating}} (-{{.Change}})
result.rating_up: strength {{.Rating}} (+{{.Change}})
result.review_chances: Winning chances by turn, with best play. A draw counts half.
result.review: "{{.Game}} · Review"
result.already_won: That match is over. {{.Player}} won.
result.already_drawn: That match is over. It was a draw.
result.declined: The challenge was declined.
result.cancelled: "It was cancelled, and has no result."
result.expired: "Not enough people said yes in time, so it did not start."
result.abandoned: "A player never moved in time, so it was called off. It counts for nobody."
result.ended_by_admin: An admin ended it.
result.board_lost: "I could not show its board, so it was called off."
result.idle: "never moved, so it does not count"
result.unchanged: "The leaderboard does not change."
result.penalty: 'Penalty for {{.Players}}: "{{.Penalty}}"'
result.rating_same: strength {{.Rating}}
result.strength_explained: "Strength is your leaderboard score. It moves fast at first."
result.series: "Matches won: {{.Scores}}"
result.series_wins: "{{.Player}} {{.Count}}"
result.already_over: "That match is over."
