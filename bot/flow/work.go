package flow

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// Semaphore bounds how many of something run at once.
type Semaphore chan struct{}

// TryTake takes a slot if one is free.
func (s Semaphore) TryTake() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

// Take waits for a slot, and reports false if the context ends first.
func (s Semaphore) Take(ctx context.Context) bool {
	select {
	case s <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// Release gives a slot back.
func (s Semaphore) Release() { <-s }

// WorkGroup counts what is in flight. Unlike a WaitGroup, it can be waited on while work is still being added.
type WorkGroup struct {
	mu      sync.Mutex
	count   int
	waiters []chan struct{}
}

// Add counts one more piece of work, until Done.
func (w *WorkGroup) Add() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.count++
}

// Done ends one piece of work.
func (w *WorkGroup) Done() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.count--; w.count == 0 {
		for _, waiter := range w.waiters {
			close(waiter)
		}
		w.waiters = nil
	}
}

// Go does a piece of work in the background.
func (w *WorkGroup) Go(job func()) {
	w.Add()
	go func() {
		defer w.Done()
		job()
	}()
}

// HandOver moves one piece of work to another group, until the function that it returns is called.
func (w *WorkGroup) HandOver(other *WorkGroup) (back func()) {
	other.Add()
	w.Done()
	return func() {
		w.Add()
		other.Done()
	}
}

// Wait returns once nothing is in flight.
func (w *WorkGroup) Wait(ctx context.Context) error {
	idle := make(chan struct{})
	w.mu.Lock()
	w.count++
	w.waiters = append(w.waiters, idle)
	w.mu.Unlock()
	w.Done()
	select {
	case <-idle:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// CatchPanic turns a panic into an error, so that one input or task harms no other.
func CatchPanic(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			// The value is left out: it could quote what someone typed.
			err = fmt.Errorf("panic of type %T\n%s", cause, debug.Stack())
		}
	}()
	return job()
}
