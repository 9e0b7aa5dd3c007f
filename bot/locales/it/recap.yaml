recap.title: "Riepilogo settimanale"
recap.matches:
  one: "{{.Count}} partita classificata"
  other: "{{.Count}} partite classificate"
recap.climb: "Miglior scalata: *{{.Player}}*, +{{.Count}} a {{.Game}}"
recap.streak:
  one: "Serie più lunga: *{{.Player}}*, {{.Count}} vittoria a {{.Game}}"
  other: "Serie più lunga: *{{.Player}}*, {{.Count}} vittorie di fila a {{.Game}}"
recap.upset: "Colpaccio a {{.Game}}: *{{.Player}}* ha battuto *{{.Opponent}}*, che aveva {{.Count}} di forza in più"
