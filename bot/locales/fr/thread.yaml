thread.league_round: "Journée {{.Number}}"
thread.refused: "{{.Host}}, les matchs sont dans ce salon car je n'ai pas droit aux fils. Demande à un admin de me donner : *{{.Permissions}}*."
