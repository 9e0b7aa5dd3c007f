# Order is one of the by_ messages, which are used only after "by".
leaderboard.by_rating: strength
leaderboard.by_wins: wins
leaderboard.by_streak: streak
leaderboard.wins:
  one: "{{.Count}} win out of {{.Played}}"
  other: "{{.Count}} wins out of {{.Played}}"
leaderboard.streak: streak {{.Streak}} (best {{.Best}})
leaderboard.strength: strength {{.Strength}}
leaderboard.empty: "Nobody is on the leaderboard yet. Challenge someone to get on it."
leaderboard.mine: "You are *#{{.Rank}}* · {{.Score}}"
leaderboard.season: Season {{.Number}}
leaderboard.title: "{{.Game}} · Best by {{.Order}}"
leaderboard.tops: Best by {{.Order}}
leaderboard.only_season: There is no season {{.Typed}}. This server is in season 1.
leaderboard.unknown_season: There is no season {{.Typed}}. Use a number from 1 to {{.Most}}.
leaderboard.heading_with_mine: "*{{.Game}}* · you are #{{.Rank}}"
leaderboard.medallist: "{{.Medal}} {{.Place}} *{{.Player}}* · {{.Score}}"
leaderboard.spoken_row: "Rank {{.Rank}}: {{.Player}}, {{.Score}}."
# The headings of columns, which a phone wants short.
leaderboard.column_rank: "#"
leaderboard.column_player: Player
leaderboard.column_strength: Strength
leaderboard.column_wins: Wins
leaderboard.column_played: Of
leaderboard.column_streak: Now
leaderboard.column_best: Best
