# Order is one of the by_ messages, which are used only after "by".
leaderboard.strength_explained: Beating a stronger player adds more strength.
leaderboard.by_rating: strength
leaderboard.by_wins: wins
leaderboard.by_streak: streak
leaderboard.wins:
  one: "{{.Count}} win in {{.Played}}"
  other: "{{.Count}} wins in {{.Played}}"
leaderboard.streak: streak {{.Streak}} (best {{.Best}})
leaderboard.strength: strength {{.Strength}}
leaderboard.empty: No rated matches yet.
leaderboard.row: "#{{.Rank}} *{{.Player}}* · {{.Score}}"
leaderboard.mine: "You are #{{.Rank}} · {{.Score}}"
leaderboard.season: Season {{.Number}}
leaderboard.title: "{{.Game}} leaderboard by {{.Order}}"
leaderboard.tops: Leaderboards by {{.Order}}
leaderboard.only_season: There is no season {{.Typed}}. This server is in season 1.
leaderboard.unknown_season: There is no season {{.Typed}}. Use a number from 1 to {{.Most}}.
