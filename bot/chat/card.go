package chat

import "time"

// Card is a message in no platform's markup. All its text is plain: adapters
// escape it so that it shows as written and pings nobody.
//
// Except on a home page, the bot keeps a card within 3,800 characters and
// Discord's 40 components, of which each section, row and button takes one,
// and each menu two.
type Card struct {
	Title    string // a short answer has none
	Tone     Tone
	Sections []Section
	Picture  *Picture
	File     *File // only in a private answer
	Footer   string
	// Notify lists those whom the card pings when it is first posted. Each has a Mention in it.
	Notify []UserID
	// Notice is what a titled card's ping says on a phone, in one line.
	Notice string
	// ThreadName names the thread that posting the card starts, on a platform whose threads have names.
	ThreadName string
	// Spoken is the card's whole state as plain sentences, for a platform that gives screen readers a text of its own.
	Spoken string
	// HoldsPick is set if Spoken names a secret pick, and so must stay off a locked screen.
	HoldsPick bool
	// Locale is the language of the card, and so of any word that an adapter adds.
	Locale Locale
	// Urgency ranks a write that counts against the platform's shared rate limit.
	Urgency Urgency
}

// Urgency says who is waiting for a card. The most urgent is first.
type Urgency int

// The urgencies.
const (
	// PlayerWaits is a turn, an invitation or a ping that someone cannot act without.
	PlayerWaits Urgency = iota
	// ResultWaits is how a match ended.
	ResultWaits
	// SpectatorsWait is a board that no player needs.
	SpectatorsWait
	// NobodyWaits only tidies an old message.
	NobodyWaits
)

// Tone is a card's mood, for platforms that can colour it.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Waiting
	Live
	Done
)

// Section is a paragraph, then a table, then a menu, then rows of buttons. Any of them may be empty.
type Section struct {
	// Divided puts a rule above the section.
	Divided bool
	Size    Size
	Lines   []Line
	// Beside is a button that stands next to the lines.
	Beside  *Button
	Table   *Table
	Menu    *Menu
	Buttons [][]Button
}

// Size is how large a section's lines are.
type Size int

// The sizes. Large lines hold only Plain, Strong, Icon and Mention, and ping nobody.
const (
	Body Size = iota
	Large
	Small
)

// Table is rows whose columns line up. A card has at most one.
type Table struct {
	Columns []Column
	Rows    [][]Line
}

// Column is a table's column. One that holds numbers is aligned to the right.
type Column struct {
	Heading string
	Numbers bool
}

// Icon is a small picture: the bot's own art where the platform has that under Name, and otherwise Emoji.
type Icon struct {
	Name  string // empty for one that is only an emoji
	Emoji string
}

// Line is one line of a card.
type Line []Span

// Span is a stretch of a line: one of the types below.
type Span interface{ run() }

type (
	// Plain is ordinary text.
	Plain string
	// Strong is text that stands out.
	Strong string
	// Code is something that the reader could type.
	Code string
	// Mention is a person. It shows as their name, and pings only through Card.Notify.
	Mention struct {
		ID   UserID
		Name string
	}
	// Address is a URL that the host has given. It can be followed.
	Address string
	// Usage is a command that the reader could give, in the form that works on their platform.
	Usage struct {
		Name CommandName
		Args []Argument
	}
	// ChannelName is a channel.
	ChannelName ChannelID
	// Deadline is a time soon to come, worded to follow a verb: "in 3 minutes" or "at 14:05".
	Deadline time.Time
	// Date is a day, such as "5 Jan 2027".
	Date time.Time
	// Moment is a day and a time of day, by the reader's own clock where the platform knows that.
	Moment time.Time
	// Link leads to a message.
	Link struct {
		Label   string
		Server  ServerID
		Message Message
		// Thread is the message in whose thread that one stands, if any.
		Thread MessageID
	}
)

func (Icon) run()        {}
func (Usage) run()       {}
func (Plain) run()       {}
func (Strong) run()      {}
func (Code) run()        {}
func (Mention) run()     {}
func (Address) run()     {}
func (ChannelName) run() {}
func (Deadline) run()    {}
func (Date) run()        {}
func (Moment) run()      {}
func (Link) run()        {}

// Argument is an option's value in a Usage.
type Argument struct {
	Option OptionName
	Value  string
}

// String spells the command as it is typed on one line.
func (u Usage) String() string {
	root, _, _ := Spec(u.Name)
	line := "/" + string(root.Root) + " " + string(u.Name)
	for _, arg := range u.Args {
		line += " " + arg.Value
	}
	return line
}

// ButtonID says what a button, a menu or a form does. It is ASCII, at most 100 bytes, and unique
// in its card. It can name a secret pick, so it is never logged.
type ButtonID string

// Button is one tap.
type Button struct {
	ID       ButtonID
	Icon     Icon
	Label    string // at most 75 characters
	Style    Style
	Disabled bool // greyed out, or left out where the platform cannot do that
	// Alike lists the buttons left out because they come to the same thing, for a platform that presses by name.
	Alike []ButtonID
}

// Style is how much a button stands out.
type Style int

// The styles.
const (
	Ordinary Style = iota
	Primary
	Danger
	Success
)

// Picture is a figure, with a text form for platforms that show no images.
type Picture struct {
	Alt  string   // at most 1,000 characters
	Text []string // lines for a fixed-width font, under 1,500 characters in all
	// PNG draws it, and is called only when it will be sent.
	PNG func() ([]byte, error)
	// Graph is the same figure as data, for a platform that draws its own.
	Graph *Graph
}

// Graph is a line chart of at most 20 points.
type Graph struct {
	Title string
	// Labels names each point, in at most 20 characters.
	Labels []string
	Series []Series
}

// Series is one line of a Graph.
type Series struct {
	Name   string
	Values []float64
}

// File is a download.
type File struct {
	Name string
	Data []byte
}

// TextOf is a run's text. A channel or a time has none, since a platform words those.
func TextOf(run Span) string {
	switch run := run.(type) {
	case Plain:
		return string(run)
	case Strong:
		return string(run)
	case Code:
		return string(run)
	case Address:
		return string(run)
	case Usage:
		return run.String()
	case Icon:
		return run.Emoji
	case Mention:
		return run.Name
	case Link:
		return run.Label
	}
	return ""
}
