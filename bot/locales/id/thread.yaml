thread.league_round: "Liga ronde {{.Number}}"
thread.refused: "{{.Host}}, laganya ada di channel ini karena aku tak boleh memakai thread. Minta admin memberiku: *{{.Permissions}}*."
