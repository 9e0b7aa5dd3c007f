thread.league_round: "Jornada {{.Number}}"
thread.refused: "{{.Host}}, las partidas van en este canal porque no puedo usar un hilo. Pide a un admin que me dé: *{{.Permissions}}*."
