doctor.faults: "{{.Count}} masalah perlu diperbaiki"
