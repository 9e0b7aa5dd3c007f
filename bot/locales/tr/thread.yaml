thread.league_round: "Lig turu {{.Number}}"
thread.refused: "{{.Host}}, alt başlık kullanamadığım için maçlar bu kanalda. Bir yöneticiden bana şunu vermesini iste: *{{.Permissions}}*."
