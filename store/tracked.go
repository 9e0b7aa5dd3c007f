package store

// MessageKind is a sort of message that a contest keeps up to date.
type MessageKind uint8

// The kinds of message.
const (
	// SharedBoard is the one message that the whole channel sees.
	SharedBoard MessageKind = iota
	// PingMessage points people to the board. It is posted once and never edited.
	PingMessage
	// DM is a player's own view, in their DM with the bot.
	DM
	// RetiredDM is an earlier DM, whose buttons are still to be taken off.
	RetiredDM
	// PrivateBoard is a player's own view, which only they see in the channel. It notifies nobody.
	PrivateBoard
)

// Slot names one of a contest's messages.
type Slot struct {
	Kind MessageKind
	// Seat is whose it is, from 1. It is zero for a message that everyone shares.
	Seat int
}

// The slots that belong to no seat.
var (
	BoardSlot = Slot{Kind: SharedBoard}
	PingSlot  = Slot{Kind: PingMessage}
)

// TrackedMessage is one message that the bot keeps up to date. It is behind while Shown is below Want.
type TrackedMessage struct {
	Channel ChannelID `cbor:"1,keyasint,omitempty"`
	Message MessageID `cbor:"2,keyasint,omitempty"` // empty until posted
	Want    uint32    `cbor:"3,keyasint,omitempty"`
	Shown   uint32    `cbor:"4,keyasint,omitempty"`
	// LeaseHolder is the process that alone may write the message until NotBefore.
	// With none, NotBefore is when the next attempt may be made.
	LeaseHolder string `cbor:"5,keyasint,omitempty"`
	NotBefore   Time   `cbor:"6,keyasint,omitempty"`
	Failures    int    `cbor:"7,keyasint,omitempty"`
	// Posting is the version that the current message was first to show; it tells one post from the next.
	Posting uint32 `cbor:"8,keyasint,omitempty"`
	// Queued is one more than the chat.Urgency under which the message waits for a rate limit, or zero.
	Queued int `cbor:"9,keyasint,omitempty"`
}

// Behind reports whether the message has yet to show its latest version.
func (t *TrackedMessage) Behind() bool { return t.Shown < t.Want }

// Settle stops any attempt to bring the message up to date.
func (t *TrackedMessage) Settle() {
	t.Shown, t.LeaseHolder, t.NotBefore, t.Failures, t.Queued = t.Want, "", 0, 0, 0
}

// Detach forgets the platform's message, so that the next write posts a new one.
func (t *TrackedMessage) Detach() { t.Message, t.Posting = "", 0 }

// Touch marks one of the contest's messages as behind, for the outbox to bring up to date.
func (c *Contest) Touch(t *TrackedMessage) {
	c.Version++
	t.Want = c.Version
}

// TouchBoard marks the shared board as behind.
func (c *Contest) TouchBoard() { c.Touch(&c.Board) }
