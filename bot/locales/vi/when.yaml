when.past: "{{.Typed}} là {{.Time}} theo giờ {{.Zone}}, đã qua rồi. Hãy ghi giờ sau `{{.Now}}`, hoặc khoảng chờ như `2h`."
when.far:
  one: "{{.Typed}} là {{.Time}} theo giờ {{.Zone}}, còn hơn {{.Count}} ngày nữa. Hãy ghi giờ muộn nhất là `{{.Last}}`."
  other: "{{.Typed}} là {{.Time}} theo giờ {{.Zone}}, còn hơn {{.Count}} ngày nữa. Hãy ghi giờ muộn nhất là `{{.Last}}`."
when.either: "{{.Typed}} có thể là `{{.First}}` hoặc `{{.Second}}`. Hãy ghi đúng ý bạn."
when.no_clock: "{{.Typed}} là {{.Date}}, nhưng mấy giờ? Thử `{{.Date}} 19:00`."
when.skipped: "Đồng hồ ở {{.Zone}} bỏ qua {{.Time}} do đổi giờ mùa hè. Thử `{{.Later}}`."
when.twice: "Đêm đó đồng hồ ở {{.Zone}} lùi lại nên {{.Time}} đến hai lần. Thử `{{.Later}}`."
when.unreadable: "Mình không hiểu giờ {{.Typed}}. Thử `fri 19:00`, `tomorrow 8pm`, `{{.Date}}` hoặc `2h`. Giờ tính theo {{.Zone}}."
