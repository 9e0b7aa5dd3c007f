thread.league_round: "Giornata {{.Number}}"
thread.refused: "{{.Host}}, le partite sono in questo canale perché non posso usare un thread. Chiedi a un admin di darmi: *{{.Permissions}}*."
