recap.title: Weekly recap
recap.matches:
  one: "{{.Count}} rated match"
  other: "{{.Count}} rated matches"
# Count is points of strength.
recap.climb: "Biggest climb: *{{.Player}}*, up {{.Count}} in {{.Game}}"
recap.streak:
  one: "Longest streak: *{{.Player}}*, {{.Count}} win in a row in {{.Game}}"
  other: "Longest streak: *{{.Player}}*, {{.Count}} wins in a row in {{.Game}}"
# An upset is a win over someone stronger. Count is by how many points of strength.
recap.upset: "Upset in {{.Game}}: *{{.Player}}* beat *{{.Opponent}}*, who was {{.Count}} stronger"
