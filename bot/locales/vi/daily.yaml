daily.button: "Câu đố ngày"
daily.title: "Câu đố ngày số {{.Number}}"
daily.difficulty: "Độ khó {{.Number}}/{{.Most}}"
daily.goal:
  one: "*Thắng trong {{.Count}} nước*"
  other: "*Thắng trong {{.Count}} nước*"
daily.on_track:
  one: "✅ *Hay! Giờ thắng trong {{.Count}} nước*"
  other: "✅ *Hay! Giờ thắng trong {{.Count}} nước*"
daily.try: "Lần thử {{.Number}}"
daily.slower: "*Suýt đúng!* Vẫn thắng, nhưng có cách nhanh hơn."
daily.no_win: "*Chưa đúng.* Sau nước đó, mình thủ được."
daily.try_again: "Thử lại"
daily.solved:
  one: "🎉 *Giải xong sau {{.Count}} lần thử!*"
  other: "🎉 *Giải xong sau {{.Count}} lần thử!*"
daily.streak:
  one: "🔥 Chuỗi: {{.Count}} ngày"
  other: "🔥 Chuỗi: {{.Count}} ngày"
daily.next: "Câu đố mới sẽ có {{.When}}."
daily.solvers: "Đã giải hôm nay: {{.Players}}"
daily.solvers_many:
  one: "Đã giải hôm nay: {{.Players}} và ít nhất {{.Count}} người khác"
  other: "Đã giải hôm nay: {{.Players}} và ít nhất {{.Count}} người khác"
daily.day_over: "Câu đố đó đã hết hạn lúc nửa đêm UTC. Đây là câu hôm nay."
daily.unsolved: "Giải câu đố hôm nay trước đã, rồi mới chia sẻ được."
daily.outdated: "Nút đó của lượt trước nên chưa đi nước nào. Đây là câu đố hiện giờ."
daily.privacy: "Với câu đố ngày, mình lưu các lần thử gần nhất, chuỗi ngày của bạn, và các máy chủ nơi bạn đã giải."
