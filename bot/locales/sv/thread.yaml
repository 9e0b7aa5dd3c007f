thread.league_round: "Serieomgång {{.Number}}"
thread.refused: "{{.Host}}, matcherna ligger i kanalen eftersom jag inte får använda en tråd. Be en admin ge mig: *{{.Permissions}}*."
