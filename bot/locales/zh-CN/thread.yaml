thread.league_round: "循环赛第{{.Number}}轮"
thread.refused: "{{.Host}}，我无法使用子区，所以比赛在本频道进行。请管理员给我这些权限：*{{.Permissions}}*。"
