doctor.faults: "{{.Count}}個問題待修正"
