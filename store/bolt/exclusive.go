package bolt

// Exclusive reports that no other process can have the file open.
func (*Store) Exclusive() bool { return true }
