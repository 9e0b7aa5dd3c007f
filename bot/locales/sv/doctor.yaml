doctor.faults:
  one: "{{.Count}} fel att åtgärda"
  other: "{{.Count}} fel att åtgärda"
