doctor.faults:
  one: "{{.Count}} problema por resolver"
  other: "{{.Count}} problemas por resolver"
