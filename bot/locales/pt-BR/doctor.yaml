doctor.faults:
  one: "{{.Count}} problema a corrigir"
  other: "{{.Count}} problemas a corrigir"
