result.draw_resigned: "🤝 A draw between {{.Players}} by resignation"
result.draw_on_time: "🤝 A draw between {{.Players}} on time"
result.draw: "🤝 A draw between {{.Players}}!"
result.win_resigned: "🏆 {{.Player}} wins by resignation"
result.win_on_time: "🏆 {{.Player}} wins on time"
result.walkover: "🏆 {{.Player}} wins by walkover"
result.win: "🏆 {{.Player}} wins!"
result.loss:
  one: "🎯 {{.Players}} loses!"
  other: "🎯 {{.Players}} lose!"
result.loss_resigned:
  one: "🎯 {{.Players}} loses by resignation"
  other: "🎯 {{.Players}} lose by resignation"
result.loss_on_time:
  one: "🎯 {{.Players}} loses on time"
  other: "🎯 {{.Players}} lose on time"
result.streak: "🔥 {{.Player}} has won {{.Count}} in a row."
result.rating_down: strength {{.Rating}} (-{{.Change}})
result.rating_up: strength {{.Rating}} (+{{.Change}})
result.review_chances: Winning chances by turn, with best play. A draw counts half.
result.review: "{{.Game}} · Review"
result.already_won: That match is over. {{.Player}} won.
result.already_drawn: That match is over. It was a draw.
result.declined: The challenge was declined.
result.cancelled: It was cancelled.
result.expired: It closed before it started.
result.abandoned: "Abandoned: the clock ran out on a missing player. It counts for nobody."
result.ended_by_admin: An admin ended it.
result.board_lost: "Abandoned: its board could not be shown."
result.idle: "never moved, so not rated"
result.unchanged: Nobody's strength changes.
result.penalty: 'Penalty for {{.Players}}: "{{.Penalty}}"'
result.rating_same: strength {{.Rating}}
result.series: "Matches won: {{.Scores}}"
result.series_wins: "{{.Player}} {{.Count}}"
result.already_over: "That match is over."
