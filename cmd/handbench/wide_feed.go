package main

import (
	"context"
	"sync"
	"time"

	"handplay/bot/chat"
)

// sight is a message as people saw it at one moment.
type sight struct {
	// key is the same for each state of one message.
	key string
	// reader is the one person who can see it, or empty for everyone.
	reader  string
	direct  bool
	text    string
	buttons []chat.Button
	// press sends a press of one of the buttons.
	press func(who person, button chat.Button) (acknowledged, error)
	at    time.Time
}

func (s sight) seenBy(who person) bool { return s.reader == "" || s.reader == who.String() }

// feed is all that a platform has shown, in order.
type feed struct {
	mu     sync.Mutex
	sights []sight
	grown  chan struct{}
}

func newFeed() *feed { return &feed{grown: make(chan struct{})} }

func (f *feed) add(s sight) {
	f.mu.Lock()
	defer f.mu.Unlock()
	s.at = time.Now()
	f.sights = append(f.sights, s)
	close(f.grown)
	f.grown = make(chan struct{})
}

func (f *feed) all() ([]sight, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.sights, f.grown
}

func (f *feed) end() int {
	sights, _ := f.all()
	return len(sights)
}

// wait returns once found accepts the sights from an index on.
func (f *feed) wait(ctx context.Context, from int, found func([]sight) bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		sights, grown := f.all()
		if found(sights[from:]) {
			return nil
		}
		select {
		case <-grown:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// quiet returns once nothing has been shown for a while.
func (f *feed) quiet(ctx context.Context, period time.Duration) error {
	for before := -1; before != f.end(); {
		before = f.end()
		if err := sleep(ctx, period); err != nil {
			return err
		}
	}
	return nil
}
