privacy.title: "Dữ liệu của bạn"
privacy.stored: "Mình lưu id, tên, cài đặt, luật dùng gần nhất, danh sách chặn, các trận và sự kiện đang mở, cùng kết quả, thực lực và vai trò bạn đạt được ở mỗi máy chủ."
privacy.read: "Mình không đọc tin nhắn trong kênh. Với DM bạn gửi, mình chỉ giữ nước đi."
privacy.erase:
  one: "`/hands forget` xóa id và tên của bạn. Một dạng xáo trộn của id (mã băm có khóa) được giữ {{.Count}} ngày, và còn giữ chừng nào bạn vẫn bị chặn, cấm hoặc gỡ khỏi bảng xếp hạng."
  other: "`/hands forget` xóa id và tên của bạn. Một dạng xáo trộn của id (mã băm có khóa) được giữ {{.Count}} ngày, và còn giữ chừng nào bạn vẫn bị chặn, cấm hoặc gỡ khỏi bảng xếp hạng."
privacy.policy: "Chính sách quyền riêng tư: {{.Address}}"
privacy.support: "Báo sự cố: {{.Address}}"
privacy.no_support: "Để báo sự cố, hãy nói với admin máy chủ này để họ liên hệ người vận hành mình."
