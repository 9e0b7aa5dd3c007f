doctor.faults:
  one: "{{.Count}} fault to mend"
  other: "{{.Count}} faults to mend"
