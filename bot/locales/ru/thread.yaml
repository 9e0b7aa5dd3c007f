thread.league_round: "Тур {{.Number}}"
thread.refused: "{{.Host}}, матчи идут в этом канале, потому что ветки мне недоступны. Попроси админа выдать мне: *{{.Permissions}}*."
