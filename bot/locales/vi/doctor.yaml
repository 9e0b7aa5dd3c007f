doctor.faults:
  one: "{{.Count}} lỗi cần sửa"
  other: "{{.Count}} lỗi cần sửa"
