doctor.faults:
  one: "Düzeltilecek {{.Count}} sorun var"
  other: "Düzeltilecek {{.Count}} sorun var"
