doctor.faults:
  one: "{{.Count}} Fehler zu beheben"
  other: "{{.Count}} Fehler zu beheben"
