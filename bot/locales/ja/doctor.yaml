doctor.faults: "要修正の問題が{{.Count}}件"
