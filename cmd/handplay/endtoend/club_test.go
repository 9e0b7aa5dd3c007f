//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/store"
)

// platform is what differs between the two fakes. Its actions do not wait for an answer.
type platform interface {
	addChannel(server int, name string) (id string)
	// addUser fills in the person's account, and returns the id of their DM.
	addUser(p *person) (dm string)
	run(by *person, in *room, c command) error
	press(by *person, on message, button string) error
	write(by *person, text string)
	// follow passes on each version of each message from the bot, in order, until ctx ends.
	follow(ctx context.Context, see func(channel string, m message))
	// restore puts a message back, under the id that it had.
	restore(h *host, in *room, m message)
	awaitConnections(ctx context.Context, processes int) error
	// violations leaves out late answers, which tell only of a busy machine.
	violations() []string
	secrets() []string
}

// club is the people and channels of one fake.
type club struct {
	platform
	name  store.Platform
	clock *clock
	made  atomic.Int64
	rooms sync.Map // by channel id
	// apologies counts the answers that say to try again.
	apologies counter
}

// open starts to follow a fake, and checks at the end that the bot did nothing that the platform forbids.
func (h *host) open(name store.Platform, p platform, clock *clock) *club {
	c := &club{platform: p, name: name, clock: clock}
	h.clubs = append(h.clubs, c)
	var following sync.WaitGroup
	following.Go(func() {
		p.follow(h.ctx, func(channel string, m message) {
			if err := c.room(channel).see(m); err != nil {
				h.t.Errorf("%s: %v", name, err)
			}
			if m.says(tryAgain) {
				c.apologies.add()
			}
		})
	})
	h.t.Cleanup(func() {
		following.Wait()
		for _, violation := range p.violations() {
			h.t.Errorf("%s: %s", name, violation)
		}
	})
	return c
}

const tryAgain = "I could not save that. Please try again."

func (c *club) room(id string) *room {
	r, _ := c.rooms.LoadOrStore(id, &room{id: id, views: map[store.ID]view{}})
	return r.(*room)
}

func (c *club) newName(prefix string) string { return prefix + strconv.FormatInt(c.made.Add(1), 10) }

// newRoom makes a channel. Discord has several servers, and Slack one.
func (c *club) newRoom(server int) *room { return c.room(c.addChannel(server, c.newName("games"))) }

// person is someone's account. Everyone is an admin.
type person struct {
	name    string
	account store.UserID
	dm      *room

	onDiscord *discordtest.User
	onSlack   *slacktest.User
}

func (c *club) newPeople(count int) []*person {
	people := make([]*person, count)
	for i := range people {
		people[i] = &person{name: c.newName("player")}
		people[i].dm = c.room(c.addUser(people[i]))
		people[i].dm.owner = people[i].name
	}
	return people
}

// command is a slash command, with its options in the order that Slack takes them.
type command struct {
	name    string
	options []option
}

type option struct {
	name, text string
	person     *person
}

func slash(name string) command { return command{name: name} }

func (c command) with(name, text string) command {
	c.options = append(c.options, option{name: name, text: text})
	return c
}

func (c command) naming(name string, people ...*person) command {
	for i, p := range people {
		numbered := name
		if i > 0 {
			numbered = fmt.Sprint(name, i+1)
		}
		c.options = append(c.options, option{name: numbered, person: p})
	}
	return c
}

// clock is a fake's time, from which it makes ids. It is the real time except while it is held.
type clock struct{ held atomic.Pointer[time.Time] }

func (c *clock) now() time.Time {
	if held := c.held.Load(); held != nil {
		return *held
	}
	return time.Now()
}

func (c *clock) hold(at time.Time) { c.held.Store(&at) }

func (c *clock) release() { c.held.Store(nil) }

// founding is when a fake starts, so that its own ids are the same in every run.
var founding = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
