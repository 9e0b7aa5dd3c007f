doctor.faults: "{{.Count}} lỗi cần sửa"
