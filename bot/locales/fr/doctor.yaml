doctor.faults:
  one: "{{.Count}} problème à corriger"
  other: "{{.Count}} problèmes à corriger"
