recap.title: "Veckokollen"
recap.matches:
  one: "{{.Count}} rankad match"
  other: "{{.Count}} rankade matcher"
recap.climb: "Största klättring: *{{.Player}}*, upp {{.Count}} i {{.Game}}"
recap.streak:
  one: "Längsta svit: *{{.Player}}*, {{.Count}} vinst i {{.Game}}"
  other: "Längsta svit: *{{.Player}}*, {{.Count}} raka vinster i {{.Game}}"
recap.upset: "Skräll i {{.Game}}: *{{.Player}}* slog *{{.Opponent}}*, som hade {{.Count}} mer i styrka"
