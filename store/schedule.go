package store

// Plan is what a host asks of an event, beyond the rules of its matches.
type Plan struct {
	Name string `cbor:"1,keyasint,omitempty"`
	// Author is who wrote the name and any penalty, and so was the first host.
	Author PlayerNo `cbor:"2,keyasint,omitempty"`
	// Start is zero for an event that is not scheduled.
	Start Time `cbor:"3,keyasint,omitempty"`
	// WallClock is what the clocks of the server's Zone read at the start, as if that were UTC.
	WallClock Time   `cbor:"4,keyasint,omitempty"`
	Zone      string `cbor:"9,keyasint,omitempty"`
	// Days is how often it repeats, or zero.
	Days int `cbor:"5,keyasint,omitempty"`
	// Changes are the host's own rules, and Parent the channel that holds its thread. Each repeat is opened with them.
	Changes Settings  `cbor:"6,keyasint,omitempty"`
	Parent  ChannelID `cbor:"7,keyasint,omitempty"`
	// Misses counts the starts in a row that had too few players.
	Misses int `cbor:"8,keyasint,omitempty"`
}

// OpenEvent is one of a server's unfinished events.
type OpenEvent struct {
	Event ID `cbor:"1,keyasint"`
	// ScheduledBy is its host, for as long as it has a start ahead of it.
	ScheduledBy PlayerNo `cbor:"2,keyasint,omitempty"`
}

// ReminderJob calls an event's entrants to its start. Its data is the event's ID.
const ReminderJob JobKind = "reminder"

// Reminder is a ReminderJob's data.
type Reminder struct {
	Event ID `cbor:"1,keyasint"`
	// Rest lists those for whom an earlier message had no room. The first message has none.
	Rest []PlayerNo `cbor:"2,keyasint,omitempty"`
}

// What the log records of a moderator's hand in an event.
const (
	DidStart      LogAction = "start"
	DidDrop       LogAction = "drop"
	DidHandOver   LogAction = "hand-over"
	DidStopRepeat LogAction = "stop-repeat"
)
