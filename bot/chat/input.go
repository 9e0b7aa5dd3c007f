// Package chat is the vocabulary that the bot and the platforms share: what
// people send, what they are shown, and the table of commands.
package chat

import (
	"strings"
	"time"
)

// Ids are opaque to the bot. Each is unique across its whole platform, and
// holds all that the adapter needs to act on it after a restart.
type (
	PlatformName string
	ServerID     string
	ChannelID    string
	MessageID    string
	UserID       string
)

// Message is where a message stands.
type Message struct {
	Channel ChannelID
	ID      MessageID
}

// UnknownMessage is the id of an announced message on a platform that tells it only at the first press.
const UnknownMessage MessageID = "?"

// User is a person or an app.
type User struct {
	ID   UserID
	Name string // the same on every server; empty when the event does not give it
	// Nickname is the name that the input's server knows them by, if that is another.
	Nickname string
	// Username is the account's own short name, which is mostly in Latin letters. It may be empty.
	Username string
	// Locale is the language of their client.
	Locale Locale
	// Roles are those that they hold on the input's server. It is nil when the event does not say, and empty when they hold none.
	Roles []RoleID
	// Absent is set when the platform says that they are no member of the input's server.
	Absent bool
	// Unseen is set when the platform may not show them the input's channel, nor ping them there.
	Unseen bool
	Bot    bool
	Self   bool // Handplay itself
}

// Locale is a BCP 47 tag, such as "pt-BR". It is empty when the platform does not tell.
type Locale string

// Reach is the kind of place in which an input was made, and so what the bot can write there.
type Reach int

// The reaches.
const (
	// InServer is a server's channel. The bot can post there, unless the input has CannotPost.
	InServer Reach = iota
	// InBotDM is the user's DM with the bot, which nobody else reads.
	InBotDM
	// AsGuest is a place that others read and the bot is not in, such as a DM
	// between people. It can only answer there, and write through edit tokens.
	AsGuest
)

// Handler takes the inputs of every platform.
type Handler interface {
	// Submit never blocks. The input is answered later, through its Reply.
	Submit(Input)
}

// Input is one thing that happened on a platform.
type Input struct {
	Platform PlatformName
	// ID is the same for every delivery of one event, and differs between events.
	ID string
	// Time is when it happened by the platform's clock, as finely as that tells.
	Time time.Time
	// Server is empty in a DM that belongs to no server, and on a server that lacks the bot.
	Server  ServerID
	Channel ChannelID
	// Parent is the channel that holds Channel, when that is a thread.
	Parent ChannelID
	Reach  Reach
	// CannotPost is set when the event already shows that the bot cannot post in Channel.
	CannotPost *PermanentError
	User       User
	// Muted is set when the event shows that User may not write in Channel, where they can still press buttons.
	Muted bool
	// SeemsAdmin is what the adapter knows without asking. It decides what to show, and never what is allowed.
	SeemsAdmin bool
	// ServerLocale is empty where a server has no language of its own.
	ServerLocale Locale
	Action       Action
	Reply        Responder // nil for Joined and Removed
}

// Direct reports whether the input was made in the user's DM with the bot.
func (in Input) Direct() bool { return in.Reach == InBotDM }

// Action is what an input asks for: one of the types below, or a Command.
type Action interface{ action() }

// CommandLine is a command whose words are still to be parsed.
type CommandLine struct {
	Root Root
	Text Text
}

// Completion asks for values for the option that is being typed. It is answered with Suggest.
type Completion struct {
	Command Command
	Focus   OptionName
}

// Press is a press on a button, or a choice from a menu.
type Press struct {
	Button ButtonID
	// Chosen is set when Button is a Menu's id, even if the menu was emptied.
	Chosen  *Selection
	On      Surface
	Message Message // set on a Posted message
	// Current is set when the platform's own copy of that message still has the button.
	Current bool
	// Announced is set when that message was made by Announce, on a platform that tells.
	Announced bool
}

// Surface is the kind of place in which a button stands.
type Surface int

// The surfaces.
const (
	Posted  Surface = iota // a lasting message, in a channel or a DM
	Private                // a passing answer that only the user sees
	Home                   // the user's home page
)

// Typed is a message to the bot in a DM. An edit of one is a new input, at the time of the edit.
type Typed struct{ Text Text }

// HomeOpened asks for the user's home page. It is answered with Replace.
type HomeOpened struct{}

// Submission is a Form, filled in.
type Submission struct {
	Form    ButtonID
	Values  map[string]string // of each MenuField and TextField, by name; empty ones too
	People  []User            // of the PeopleField
	Channel ChannelID         // of the ChannelField
	// On is where the button that opened the form stands. The input's place is that press's.
	On Surface
}

// Removed says that the bot was taken off the server. An outage is not that.
type Removed struct{}

func (Command) action()     {}
func (CommandLine) action() {}
func (Completion) action()  {}
func (Press) action()       {}
func (Typed) action()       {}
func (HomeOpened) action()  {}
func (Submission) action()  {}
func (Removed) action()     {}

// MentionMark stands in a Text's body for each mention. Adapters drop any that the user typed.
const MentionMark = "\uFFFC"

// Text is what someone typed, with the platform's escapes undone.
type Text struct {
	Body     string
	Mentions []User // one for each MentionMark, in order
}

// Expand returns the body with each mention spelt by spell.
func (t Text) Expand(spell func(User) string) string {
	var text strings.Builder
	rest := t.Body
	for _, user := range t.Mentions {
		before, after, _ := strings.Cut(rest, MentionMark)
		text.WriteString(before + spell(user))
		rest = after
	}
	return text.String() + rest
}

// String spells each mention as @name.
func (t Text) String() string {
	return t.Expand(func(user User) string { return "@" + user.Name })
}
