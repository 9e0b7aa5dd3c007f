thread.league_round: "Rodada {{.Number}} da liga"
thread.refused: "{{.Host}}, as partidas ficam neste canal porque não posso usar um tópico. Peça a um admin para me dar: *{{.Permissions}}*."
