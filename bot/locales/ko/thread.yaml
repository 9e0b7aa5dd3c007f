thread.league_round: "리그 {{.Number}}라운드"
thread.refused: "{{.Host}} 님, 스레드를 쓸 수 없어서 경기를 이 채널에서 진행해요. 관리자에게 이 권한을 요청해 주세요: *{{.Permissions}}*"
