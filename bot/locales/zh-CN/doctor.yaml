doctor.faults: "{{.Count}}个问题待修复"
