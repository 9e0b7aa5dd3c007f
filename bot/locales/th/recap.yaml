recap.title: "สรุปประจำสัปดาห์"
recap.matches:
  other: "นับอันดับ {{.Count}} แมตช์"
recap.climb: "พุ่งแรงสุด: *{{.Player}}* ค่าพลัง {{.Game}} ขึ้น {{.Count}}"
recap.streak: "สตรีคยาวสุด: *{{.Player}}* ชนะรวด {{.Count}} ครั้งใน {{.Game}}"
recap.upset: "พลิกล็อกใน {{.Game}}: *{{.Player}}* ชนะ *{{.Opponent}}* ที่ค่าพลังสูงกว่า {{.Count}}"
