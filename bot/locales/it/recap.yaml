recap.title: "Riepilogo settimanale"
recap.matches:
  one: "{{.Count}} partita per la classifica"
  other: "{{.Count}} partite per la classifica"
recap.climb: "Miglior scalata: *{{.Player}}*, +{{.Count}} di forza a {{.Game}}"
recap.streak:
  one: "Serie più lunga: *{{.Player}}*, {{.Count}} vittoria a {{.Game}}"
  other: "Serie più lunga: *{{.Player}}*, {{.Count}} vittorie di fila a {{.Game}}"
recap.upset: "Sorpresa a {{.Game}}: *{{.Player}}* ha battuto *{{.Opponent}}*, che aveva {{.Count}} di forza in più"
