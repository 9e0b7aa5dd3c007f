thread.league_round: "Spieltag {{.Number}}"
thread.refused: "{{.Host}}, die Matches laufen in diesem Kanal, weil ich keinen Thread nutzen darf. Bitte einen Admin, mir das zu erlauben: *{{.Permissions}}*."
