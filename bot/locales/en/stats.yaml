stats.none_this_season: "No leaderboard matches this season."
stats.no_record: "*{{.Player}}* has not played here yet."
stats.tally: Won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}
stats.rivalry: "Against you: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
stats.history: "{{.Game}} strength"
stats.others:
  one: "{{.Count}} other"
  other: "{{.Count}} others"
stats.void: "struck out by an admin"
stats.unrated: "just for fun"
stats.strength: Strength {{.Strength}}
stats.rank: "#{{.Rank}}"
stats.streak: Streak {{.Streak}}, best {{.Best}}
stats.titles:
  one: "🏆 {{.Count}} title, won {{.Date}}"
  other: "🏆 {{.Count}} titles, last won {{.Date}}"
stats.won: "🟢 *Won* against {{.Opponent}}"
stats.lost: "🔴 *Lost* against {{.Opponent}}"
stats.drew: "🟡 *Drew* against {{.Opponent}}"
