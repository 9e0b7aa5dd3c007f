recap.title: "Wochenrückblick"
recap.matches:
  one: "{{.Count}} Ranglisten-Match"
  other: "{{.Count}} Ranglisten-Matches"
recap.climb: "Größter Aufstieg: *{{.Player}}*, plus {{.Count}} Stärke in {{.Game}}"
recap.streak:
  one: "Längste Serie: *{{.Player}}*, {{.Count}} Sieg in {{.Game}}"
  other: "Längste Serie: *{{.Player}}*, {{.Count}} Siege in Folge in {{.Game}}"
recap.upset: "Überraschung in {{.Game}}: *{{.Player}}* schlug *{{.Opponent}}* trotz {{.Count}} Punkten weniger Stärke"
