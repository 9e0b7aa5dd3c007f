doctor.faults:
  one: "{{.Count}} usterka do naprawy"
  few: "{{.Count}} usterki do naprawy"
  many: "{{.Count}} usterek do naprawy"
  other: "{{.Count}} usterek do naprawy"
