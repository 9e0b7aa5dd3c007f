thread.league_round: "Ліга, тур {{.Number}}"
thread.refused: "{{.Host}}, матчі в цьому каналі, бо гілка мені недоступна. Попроси адміна дати мені: *{{.Permissions}}*."
