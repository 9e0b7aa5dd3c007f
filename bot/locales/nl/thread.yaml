thread.league_round: "Speelronde {{.Number}}"
thread.refused: "{{.Host}}, de partijen staan in dit kanaal omdat ik geen thread mag gebruiken. Vraag een admin mij dit te geven: *{{.Permissions}}*."
