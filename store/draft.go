package store

import "time"

// DraftJob holds a Draft until it lapses.
const DraftJob JobKind = "draft"

// Draft is an event, or a change to one, that waits for its author to say which start they meant.
type Draft struct {
	Author PlayerNo `cbor:"1,keyasint"`
	// Event is the one to change, or zero to open one. Moderating is set if its author changes it as a moderator.
	Event      ID   `cbor:"2,keyasint,omitempty"`
	Moderating bool `cbor:"3,keyasint,omitempty"`

	Game    GameID        `cbor:"4,keyasint"`
	Format  Format        `cbor:"5,keyasint"`
	Changes Settings      `cbor:"6,keyasint,omitempty"`
	Length  time.Duration `cbor:"7,keyasint,omitempty"`
	Invited []PlayerNo    `cbor:"8,keyasint,omitempty"`
	// Channel is where to open it, if a form chose that. Otherwise it opens where the question is answered.
	Channel ChannelID `cbor:"10,keyasint,omitempty"`
	// FromPanel is set for a game night from the admins' panel, to which the answer returns.
	FromPanel bool `cbor:"23,keyasint,omitempty"`
	// Plans holds the event's plan under each reading of its start.
	Plans []Plan `cbor:"9,keyasint"`
}
