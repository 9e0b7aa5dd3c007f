package chat

import "time"

// Card is a message in no platform's markup. All its text is plain: adapters
// escape it so that it shows as written and pings nobody.
//
// Except on a home page, the bot keeps a card within 3,800 characters, with at
// most 5 rows of 5 buttons in all.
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
}

// Tone is a card's mood, for platforms that can colour it.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Waiting
	Live
	Done
)

// Section is a paragraph and the rows of buttons below it. Either may be empty.
type Section struct {
	Lines   []Line
	Buttons [][]Button
}

// Line is one line of a card.
type Line []Run

// Run is a stretch of a line: one of the types below.
type Run interface{ run() }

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
	// ChannelName is a channel.
	ChannelName ChannelID
	// Deadline is a time soon to come, worded to follow a verb: "in 3 minutes" or "at 14:05".
	Deadline time.Time
	// Date is a day, such as "5 Jan 2027".
	Date time.Time
	// Link leads to a message.
	Link struct {
		Label   string
		Server  ServerID
		Message Message
	}
)

func (Plain) run()       {}
func (Strong) run()      {}
func (Code) run()        {}
func (Mention) run()     {}
func (Address) run()     {}
func (ChannelName) run() {}
func (Deadline) run()    {}
func (Date) run()        {}
func (Link) run()        {}

// ButtonID says what a button does. It is ASCII, at most 100 bytes, and unique
// in its card. It can name a secret pick, so it is never logged.
type ButtonID string

// Button is one tap.
type Button struct {
	ID       ButtonID
	Label    string // at most 75 characters
	Style    Style
	Disabled bool // greyed out, or left out where the platform cannot do that
}

// Style is how much a button stands out.
type Style int

// The styles.
const (
	Ordinary Style = iota
	Primary
	Danger
)

// Picture is a figure, with a text form for platforms that show no images.
type Picture struct {
	Alt  string   // at most 1,000 characters
	Text []string // lines for a fixed-width font, under 1,500 characters in all
	PNG  func() ([]byte, error)
}

// File is a download.
type File struct {
	Name string
	Data []byte
}

// Form asks several things at once. Only platforms that send HomeOpened are given one.
type Form struct {
	ID     ButtonID
	Title  string // at most 24 characters
	Submit string // at most 24 characters
	Fields []Field
}

// Field is one question of a Form.
type Field struct {
	Name     string
	Label    string
	Help     string
	Kind     FieldKind
	Choices  []Choice // of a Menu
	Value    string   // what a Menu or Words field starts with
	Optional bool
}

// FieldKind says how a field is answered.
type FieldKind int

// The kinds of field. A form has at most one People field and one Place field.
const (
	Menu FieldKind = iota
	Words
	People
	Place
)

// Choice is a value on offer. Both parts are 1 to 100 characters, and at most 75 in a Form.
type Choice struct {
	Label string
	Value string
}
