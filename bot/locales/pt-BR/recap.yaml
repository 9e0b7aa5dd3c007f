recap.title: "Resumo semanal"
recap.matches:
  one: "{{.Count}} partida ranqueada"
  other: "{{.Count}} partidas ranqueadas"
recap.climb: "Maior subida: *{{.Player}}*, +{{.Count}} em {{.Game}}"
recap.streak:
  one: "Maior sequência: *{{.Player}}*, {{.Count}} vitória em {{.Game}}"
  other: "Maior sequência: *{{.Player}}*, {{.Count}} vitórias seguidas em {{.Game}}"
recap.upset: "Zebra em {{.Game}}: *{{.Player}}* venceu *{{.Opponent}}*, que tinha {{.Count}} de força a mais"
