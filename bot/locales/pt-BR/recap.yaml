recap.title: "Resumo semanal"
recap.matches:
  one: "{{.Count}} partida pelo ranking"
  other: "{{.Count}} partidas pelo ranking"
recap.climb: "Maior subida: *{{.Player}}*, +{{.Count}} de força em {{.Game}}"
recap.streak:
  one: "Maior sequência: *{{.Player}}*, {{.Count}} vitória em {{.Game}}"
  other: "Maior sequência: *{{.Player}}*, {{.Count}} vitórias seguidas em {{.Game}}"
recap.upset: "Zebra em {{.Game}}: *{{.Player}}* venceu *{{.Opponent}}*, que tinha {{.Count}} de força a mais"
