thread.league_round: "Vòng tròn, vòng {{.Number}}"
thread.refused: "{{.Host}} ơi, các trận nằm ở kênh này vì mình không được dùng chủ đề. Hãy nhờ admin cấp cho mình: *{{.Permissions}}*."
