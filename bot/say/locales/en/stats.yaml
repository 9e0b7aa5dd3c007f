stats.none_this_season: No rated matches this season.
stats.no_record: "*{{.Player}}* has not played here yet."
stats.unranked: "*{{.Game}}* · strength {{.Rating}}"
stats.ranked: "*{{.Game}}* · strength {{.Rating}} · #{{.Rank}}"
stats.tally: Won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}} · {{.Streak}}
stats.rivalry: "Against you: won {{.Wins}}, drew {{.Draws}}, lost {{.Losses}}"
stats.titles:
  one: "🏆 {{.Game}} champion: {{.Count}} title, last won {{.Date}}"
  other: "🏆 {{.Game}} champion: {{.Count}} titles, last won {{.Date}}"
stats.title: Stats · {{.Player}}
stats.history: "{{.Game}} strength"
stats.recent: "*Recent matches*"
stats.others:
  one: "{{.Count}} other"
  other: "{{.Count}} others"
stats.won: Won {{.Game}} against {{.Opponent}}
stats.lost: Lost {{.Game}} against {{.Opponent}}
stats.drew: Drew {{.Game}} against {{.Opponent}}
stats.void: void
stats.unrated: unrated
