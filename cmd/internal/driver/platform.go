// Package driver plays the people on the fake Discord and the fake Slack, and runs the
// built binary against them. It reads no wording: buttons go by id, and state by structure.
package driver

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// Platform is a fake as its people know it. Servers, rooms and people come to be at their first use.
type Platform interface {
	Name() store.Platform
	// Settings points a bot at the fake, and on Slack at that one server.
	Settings(server string) Settings
	Server(name string) store.ServerKey
	Room(server, name string) *Room
	Person(server, handle string) *Person
	// Shape sets what an account will be like.
	Shape(handle string, persona Persona)

	// Run, Press and Type send an input, and wait for no answer. A line is as the console takes it.
	Run(by *Person, in *Room, line string) (Input, error)
	Press(by *Person, on Message, id chat.ButtonID) (Input, error)
	Type(by *Person, text string) (Input, error)
	// Choose and Submit do likewise, with people by their handles and channels by their names.
	Choose(by *Person, on Message, menu chat.ButtonID, chosen chat.Selection) (Input, error)
	Submit(by *Person, server string, entered chat.Submission) (Input, error)
	// Form is the one that a person has open, until they submit it or CloseForm.
	Form(of *Person) (Form, bool)
	CloseForm(of *Person)

	// Since returns each version of each message from the bot after a cursor, and the next cursor.
	Since(cursor int) ([]Message, int)
	// Follow passes those on as they come, until ctx ends.
	Follow(ctx context.Context, see func(Message))

	AwaitConnections(ctx context.Context, processes int) error
	// Violations lists what a correct bot never sends, and Refusals what the scenario made fail.
	Violations() []Problem
	Refusals() []Problem
	Close()
}

// Problem is a request that a fake found fault with.
type Problem struct {
	Text string
	// Late marks an answer that only missed its deadline, as on a busy machine.
	Late bool
}

// Input is something that was sent to the bot.
type Input struct {
	// Acknowledged waits for the first answer, and returns the time to it. It is nil where the platform asks for none.
	Acknowledged func(context.Context) (time.Duration, error)
	// Redeliver has the platform send it again.
	Redeliver func() error
}

// Persona is how an account differs from the usual one, which is an admin who is shown by their handle.
type Persona struct {
	Name, Locale   string
	Bot, DMsClosed bool
}

// Person is an account.
type Person struct {
	Handle string
	// Account is their id as the store holds it.
	Account store.UserID
	DM      *Room

	OnDiscord *discordtest.User
	OnSlack   *slacktest.User
}

// Message is one version of a message, as people read it.
type Message struct {
	ID      string
	Text    string
	Buttons []chat.Button
	Menus   []chat.Menu

	Room *Room
	// InThread is set when it stands in a thread that the bot started in Room.
	InThread bool
	// OnlyFor is set if the message is ephemeral.
	OnlyFor         *Person
	Posted, Deleted bool
	// Pings holds handles, and the platform's word for any wider mention.
	Pings []string
	Files []chat.File
	// Seen is when it was read from the fake.
	Seen time.Time

	OnDiscord discordtest.Message
	OnSlack   slacktest.Message
}

// Reader is the one person who can see the message, or nil.
func (m Message) Reader() *Person {
	if m.OnlyFor != nil {
		return m.OnlyFor
	}
	return m.Room.Owner
}

// Shows reports whether the text holds a name, a figure or a sign.
func (m Message) Shows(part string) bool { return strings.Contains(m.Text, part) }

// Controls decodes the buttons that can be pressed for any of the actions.
func (m Message) Controls(actions ...button.Action) (found []button.Button) {
	for _, b := range m.Buttons {
		if meaning, ok := button.Decode(b.ID); ok && !b.Disabled && slices.Contains(actions, meaning.Action) {
			found = append(found, meaning)
		}
	}
	return found
}

// Offers reports whether there is a button for any of the actions.
func (m Message) Offers(actions ...button.Action) bool { return m.Controls(actions...) != nil }

// directory is what both platforms keep of their people and rooms.
type directory struct {
	mu       sync.Mutex
	personas map[string]Persona
	// These two go by server and name, and the next by the platform's ids.
	people     map[[2]string]*Person
	rooms      map[[2]string]*Room
	peopleByID map[string]*Person
	roomsByID  map[string]*Room
}

func newDirectory() *directory {
	return &directory{
		personas: map[string]Persona{}, people: map[[2]string]*Person{}, rooms: map[[2]string]*Room{},
		peopleByID: map[string]*Person{}, roomsByID: map[string]*Room{},
	}
}

func (d *directory) Shape(handle string, persona Persona) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.personas[handle] = persona
}

func (d *directory) keepRoom(r *Room) *Room {
	d.rooms[[2]string{r.Server, r.Name}], d.roomsByID[r.ID] = r, r
	return r
}

func (d *directory) keepPerson(server, id string, p *Person) *Person {
	d.people[[2]string{server, p.Handle}], d.peopleByID[id] = p, p
	p.DM.Owner, d.roomsByID[p.DM.ID] = p, p.DM
	return p
}
