package store

import "cmp"

// Plan is what a host asks of an event, beyond the rules of its matches.
type Plan struct {
	Name string `cbor:"1,keyasint,omitempty"`
	// Author is who wrote the name. Until someone changes that, it is the first host.
	Author      PlayerNo `cbor:"2,keyasint,omitempty"`
	Prize       string   `cbor:"12,keyasint,omitempty"`
	PrizeAuthor PlayerNo `cbor:"13,keyasint,omitempty"`
	// Start is zero for an event that is not scheduled.
	Start Time `cbor:"3,keyasint,omitempty"`
	// WallClock is what the clocks of Zone were asked to read at the start, as if that were UTC.
	WallClock Time   `cbor:"4,keyasint,omitempty"`
	Zone      string `cbor:"9,keyasint,omitempty"`
	// OwnZone is set if the host named the zone. Otherwise each repeat takes the server's.
	OwnZone bool `cbor:"11,keyasint,omitempty"`
	// Days is how often it repeats, or zero. Weekdays has a bit for each time.Weekday that counts, unless all do.
	Days     int   `cbor:"5,keyasint,omitempty"`
	Weekdays uint8 `cbor:"10,keyasint,omitempty"`
	// ByMember is set if someone who was no moderator scheduled it, and no moderator has moved it or handed it over since.
	ByMember bool `cbor:"16,keyasint,omitempty"`
	// First is the event that this one is a repeat of, or zero.
	First ID `cbor:"14,keyasint,omitempty"`
	// Followers are reminded of each start, whether or not they have joined.
	Followers []PlayerNo `cbor:"15,keyasint,omitempty"`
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

// Series is the same for an event and all its repeats.
func (e *Event) Series() ID { return cmp.Or(e.Plan.First, e.ID) }

// Text is the part of a plan that members wrote, with its authors.
func (p Plan) Text() Plan {
	return Plan{Name: p.Name, Author: p.Author, Prize: p.Prize, PrizeAuthor: p.PrizeAuthor}
}

// ReminderJob pings people about an event that has yet to start. Its data is a Reminder.
const ReminderJob JobKind = "reminder"

// Reminder is a ReminderJob's data. Unless it has an Editor or is for the Admitted, it says that the start is near.
type Reminder struct {
	Event ID `cbor:"1,keyasint"`
	// Rest lists those for whom an earlier message had no room. The first message has none.
	Rest []PlayerNo `cbor:"2,keyasint,omitempty"`
	// Editor has made the Edits.
	Editor PlayerNo `cbor:"3,keyasint,omitempty"`
	Edits  Edits    `cbor:"4,keyasint,omitzero"`
	// Admitted has been given a place from the waiting list.
	Admitted PlayerNo `cbor:"5,keyasint,omitempty"`
}

// Edits says what was changed in an event.
type Edits struct {
	Time  bool `cbor:"1,keyasint,omitempty"`
	Name  bool `cbor:"2,keyasint,omitempty"`
	Rules bool `cbor:"3,keyasint,omitempty"`
	Prize bool `cbor:"4,keyasint,omitempty"`
	// Earlier is set if its entrants must confirm the new time.
	Earlier bool `cbor:"5,keyasint,omitempty"`
}

// What the log records of what a moderator did to an event.
const (
	DidStart      LogAction = "start"
	DidEdit       LogAction = "edit"
	DidDrop       LogAction = "drop"
	DidHandOver   LogAction = "hand-over"
	DidStopRepeat LogAction = "stop-repeat"
)
