live.note: "Bảng xếp hạng này tự cập nhật."
live.opened: "Kênh này sẽ có bảng xếp hạng trực tiếp. Ghim nếu bạn thích, và xóa đi để dừng."
live.too_many:
  one: "Mỗi máy chủ có tối đa {{.Count}} bảng xếp hạng trực tiếp. Hãy xóa một bảng, rồi thử lại sau một phút."
  other: "Mỗi máy chủ có tối đa {{.Count}} bảng xếp hạng trực tiếp. Hãy xóa một bảng, rồi thử lại sau một phút."
live.refused: "Mình không gửi được tin ở {{.Channel}} nên bảng xếp hạng trực tiếp ở đó đã dừng. Hãy cho mình đăng ở đó, rồi dùng lại `/hands-admin live`."
live.command: "Đăng bảng xếp hạng tự cập nhật tại đây"
