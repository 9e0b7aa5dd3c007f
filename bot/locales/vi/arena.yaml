arena.title: "Đấu trường"
arena.explained: "Vào ra lúc nào cũng được."
arena.length: "Nhiều điểm nhất trong {{.Length}} sẽ thắng."
arena.ends: "⏳ Kết thúc {{.When}}. Chỉ tính các trận xong trước đó."
arena.rules: "Thắng 2 điểm, hòa 1, nếu cả hai đã đi. 🔥 Thắng hai trận liền thì điểm nhân đôi."
arena.waiting: "Đang chờ đối thủ: {{.Players}}"
arena.paused: "💤 Tạm nghỉ: {{.Players}}"
arena.points:
  one: "{{.Count}} điểm"
  other: "{{.Count}} điểm"
arena.placing:
  one: "{{.Player}} xếp hạng {{.Place}} ở đấu trường, với {{.Count}} điểm."
  other: "{{.Player}} xếp hạng {{.Place}} ở đấu trường, với {{.Count}} điểm."
arena.come_back: "💤 {{.Player}} đang tạm nghỉ, bấm Tham gia ở đấu trường để chơi tiếp."
