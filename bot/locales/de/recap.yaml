recap.title: "Wochenrückblick"
recap.matches:
  one: "{{.Count}} gewertetes Match"
  other: "{{.Count}} gewertete Matches"
recap.climb: "Größter Aufstieg: *{{.Player}}*, plus {{.Count}} in {{.Game}}"
recap.streak:
  one: "Längste Serie: *{{.Player}}*, {{.Count}} Sieg in {{.Game}}"
  other: "Längste Serie: *{{.Player}}*, {{.Count}} Siege in Folge in {{.Game}}"
recap.upset: "Überraschung in {{.Game}}: *{{.Player}}* schlug *{{.Opponent}}* trotz {{.Count}} Punkten weniger Stärke"
