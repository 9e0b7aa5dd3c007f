//go:build unix

package main

import (
	"runtime/debug"
	"syscall"
)

// crashBySignal makes a crash end in SIGABRT. Go's own status for one is
// statusUsage, which tells a supervisor not to restart. A core would hold the tokens.
func crashBySignal() {
	if syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) == nil {
		debug.SetTraceback("crash")
	}
}
