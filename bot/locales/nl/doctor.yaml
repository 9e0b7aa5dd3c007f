doctor.faults:
  one: "{{.Count}} fout op te lossen"
  other: "{{.Count}} fouten op te lossen"
