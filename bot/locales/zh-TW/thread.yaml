thread.league_round: "循環賽第{{.Number}}輪"
thread.refused: "{{.Host}}，我無法使用討論串，所以對戰在這個頻道進行。請管理員給我這些權限：*{{.Permissions}}*。"
