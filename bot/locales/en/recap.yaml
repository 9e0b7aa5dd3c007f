recap.title: Weekly recap
recap.matches:
  one: "{{.Count}} leaderboard match"
  other: "{{.Count}} leaderboard matches"
# Count is points of strength.
recap.climb: "Biggest climb: *{{.Player}}*, up {{.Count}} in {{.Game}} strength"
recap.streak:
  one: "Longest streak: *{{.Player}}*, {{.Count}} win in a row in {{.Game}}"
  other: "Longest streak: *{{.Player}}*, {{.Count}} wins in a row in {{.Game}}"
# An upset is a win over someone stronger. Count is by how many points of strength.
recap.upset: "Surprise in {{.Game}}: *{{.Player}}* beat *{{.Opponent}}*, whose strength was {{.Count}} higher"
