recap.title: "Weekoverzicht"
recap.matches:
  one: "{{.Count}} partij voor de ranglijst"
  other: "{{.Count}} partijen voor de ranglijst"
recap.climb: "Grootste stijger: *{{.Player}}*, +{{.Count}} sterkte in {{.Game}}"
recap.streak:
  one: "Langste reeks: *{{.Player}}*, {{.Count}} zege in {{.Game}}"
  other: "Langste reeks: *{{.Player}}*, {{.Count}} zeges op rij in {{.Game}}"
recap.upset: "Stunt in {{.Game}}: *{{.Player}}* versloeg *{{.Opponent}}*, die {{.Count}} sterker was"
