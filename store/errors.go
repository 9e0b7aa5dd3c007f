package store

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// The errors that every store reports in the same way.
var (
	ErrClosed  = errors.New("the store is closed")
	ErrDamaged = errors.New("the store is damaged")
	ErrNewer   = errors.New("the store was written by a newer Handplay")
	// ErrOutdated refuses a change to a store of an older format that was opened as it is.
	ErrOutdated = errors.New("the store has an older format")
	// ErrUnfinished refuses a store that holds part of a copy.
	ErrUnfinished = errors.New("the store holds a copy that was not finished")
	// ErrNotEmpty refuses a copy into a store that is in use.
	ErrNotEmpty = errors.New("the target is not empty")
)

// Damaged returns an ErrDamaged that says what was found.
func Damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

// PanicError is a panic in a function given to View or Update.
type PanicError struct {
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("panic: %v", e.Value) }

// CatchPanic, when deferred, turns a panic into a *PanicError in err.
func CatchPanic(err *error) {
	if value := recover(); value != nil {
		*err = &PanicError{Value: value, Stack: debug.Stack()}
	}
}
