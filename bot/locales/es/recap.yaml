recap.title: "Resumen semanal"
recap.matches:
  one: "{{.Count}} partida de clasificación"
  other: "{{.Count}} partidas de clasificación"
recap.climb: "Mayor subida: *{{.Player}}*, +{{.Count}} de fuerza en {{.Game}}"
recap.streak:
  one: "Mejor racha: *{{.Player}}*, {{.Count}} victoria en {{.Game}}"
  other: "Mejor racha: *{{.Player}}*, {{.Count}} victorias seguidas en {{.Game}}"
recap.upset: "Sorpresa en {{.Game}}: *{{.Player}}* ganó a *{{.Opponent}}*, que tenía {{.Count}} más de fuerza"
