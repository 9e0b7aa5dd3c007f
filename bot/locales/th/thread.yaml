thread.league_round: "ลีกนัดที่ {{.Number}}"
thread.refused: "{{.Host}} แมตช์อยู่ในช่องนี้เพราะบอทใช้เธรดไม่ได้ ขอให้แอดมินให้สิทธิ์: *{{.Permissions}}*"
