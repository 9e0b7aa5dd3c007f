privacy.title: "Dữ liệu của bạn"
privacy.stored: "Mình lưu id, tên, cài đặt và danh sách chặn, các trận và sự kiện đang mở, cùng kết quả, điểm xếp hạng và vai trò bạn đạt được ở mỗi máy chủ."
privacy.read: "Mình không đọc tin nhắn trong kênh. Với DM bạn gửi, mình chỉ giữ nước đi."
privacy.erase:
  one: "`/hands forget` xóa id và tên của bạn. Mã băm có khóa của id được giữ {{.Count}} ngày, và còn giữ chừng nào bạn vẫn bị chặn, gỡ hoặc cấm."
  other: "`/hands forget` xóa id và tên của bạn. Mã băm có khóa của id được giữ {{.Count}} ngày, và còn giữ chừng nào bạn vẫn bị chặn, gỡ hoặc cấm."
privacy.policy: "Chính sách quyền riêng tư: {{.Address}}"
privacy.support: "Báo sự cố: {{.Address}}"
privacy.no_support: "Để báo sự cố, hãy nói với admin máy chủ này để họ liên hệ người vận hành mình."
