recap.title: "Tổng kết tuần"
recap.matches:
  one: "{{.Count}} trận tính hạng"
  other: "{{.Count}} trận tính hạng"
recap.climb: "Tăng mạnh nhất: *{{.Player}}*, thêm {{.Count}} thực lực ở {{.Game}}"
recap.streak:
  one: "Chuỗi dài nhất: *{{.Player}}*, {{.Count}} trận thắng liền ở {{.Game}}"
  other: "Chuỗi dài nhất: *{{.Player}}*, {{.Count}} trận thắng liền ở {{.Game}}"
recap.upset: "Bất ngờ ở {{.Game}}: *{{.Player}}* hạ *{{.Opponent}}* dù kém {{.Count}} thực lực"
