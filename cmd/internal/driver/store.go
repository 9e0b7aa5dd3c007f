package driver

import (
	"syscall"

	"handplay/store/bolt"
)

// OpenStore is bolt.Open for a process that starts others. A child that began meanwhile
// would inherit the lock of the first reading until its exec, and the file would seem in use.
func OpenStore(path string) (*bolt.Store, error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return bolt.Open(path)
}

// CheckStore is bolt.Check, with the same care.
func CheckStore(path string) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return bolt.Check(path)
}
