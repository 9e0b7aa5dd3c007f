doctor.faults: "고칠 문제 {{.Count}}개"
