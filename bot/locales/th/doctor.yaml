doctor.faults: "มี {{.Count}} จุดที่ต้องแก้"
