package driver

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// Home is the server that a club's people belong to.
const Home = "club"

// Club is a platform whose rooms keep up with what the bot shows.
type Club struct {
	Platform
	made      atomic.Int64
	following sync.WaitGroup
	faults    []error
}

// NewClub follows a platform until it is closed. If set, see is then told of each message, with the view that it is or a zero one.
func NewClub(p Platform, see func(Message, View)) *Club {
	c := &Club{Platform: p}
	c.following.Go(func() {
		p.Follow(context.Background(), func(m Message) {
			v, err := m.Room.see(m)
			if err != nil {
				c.faults = append(c.faults, err)
			}
			if see != nil {
				see(m, v)
			}
		})
	})
	return c
}

func (c *Club) newName(prefix string) string { return prefix + strconv.FormatInt(c.made.Add(1), 10) }

// NewRoom makes a channel.
func (c *Club) NewRoom(server string) *Room { return c.Room(server, c.newName("games")) }

// NewPeople makes accounts.
func (c *Club) NewPeople(count int) []*Person {
	people := make([]*Person, count)
	for i := range people {
		people[i] = c.Person(Home, c.newName("player"))
	}
	return people
}

// Finish closes the fake. It fails if a board went backwards, or the bot did what the platform forbids, lateness aside.
func (c *Club) Finish() error {
	violations := c.Violations()
	c.Close()
	c.following.Wait()
	for _, violation := range violations {
		if !violation.Late {
			c.faults = append(c.faults, fmt.Errorf("%s: %s", c.Name(), violation.Text))
		}
	}
	return errors.Join(c.faults...)
}

// Clock is a fake's time, from which it makes ids. It is the real time except while it is held.
type Clock struct{ held atomic.Pointer[time.Time] }

// Founding is where a clock is held so that the ids made meanwhile are the same in every run.
var Founding = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)

// Now reads the clock.
func (c *Clock) Now() time.Time {
	if held := c.held.Load(); held != nil {
		return *held
	}
	return time.Now()
}

// Hold stops the clock at a time.
func (c *Clock) Hold(at time.Time) { c.held.Store(&at) }

// Release returns it to the real time.
func (c *Clock) Release() { c.held.Store(nil) }
