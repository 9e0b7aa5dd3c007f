doctor.faults:
  one: "{{.Count}} problema da risolvere"
  other: "{{.Count}} problemi da risolvere"
