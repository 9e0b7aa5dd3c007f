recap.title: "Veckokollen"
recap.matches:
  one: "{{.Count}} match för topplistan"
  other: "{{.Count}} matcher för topplistan"
recap.climb: "Största klättring: *{{.Player}}*, upp {{.Count}} i styrka i {{.Game}}"
recap.streak:
  one: "Längsta svit: *{{.Player}}*, {{.Count}} vinst i {{.Game}}"
  other: "Längsta svit: *{{.Player}}*, {{.Count}} raka vinster i {{.Game}}"
recap.upset: "Skräll i {{.Game}}: *{{.Player}}* slog *{{.Opponent}}*, som hade {{.Count}} mer i styrka"
