package store

// The jobs that post for a whole server.
const (
	LiveJob      JobKind = "live"   // LiveBoard
	EndSeasonJob JobKind = "turn"   // no data: see Server.Turning
	RecapJob     JobKind = "recap"  // no data: see Server.Recap
	NoticeJob    JobKind = "notice" // Notice
)

// What the log records of them.
const (
	DidLive LogAction = "live"
	// WasRefused is no admin's doing: the bot could not write in a channel.
	WasRefused LogAction = "refused"
)

// Destination is a channel in which an admin has asked for something to be posted.
type Destination struct {
	Channel ChannelID `cbor:"1,keyasint,omitempty"`
	// Locale serves unless the server has set a language.
	Locale string `cbor:"2,keyasint,omitempty"`
	// Admin is told if the bot cannot write there.
	Admin PlayerNo `cbor:"3,keyasint,omitempty"`
}

// LiveBoard is a leaderboard that keeps itself current.
type LiveBoard struct {
	Destination Destination `cbor:"1,keyasint"`
	// Game is empty for the top of every game.
	Game    GameID    `cbor:"2,keyasint,omitempty"`
	Message MessageID `cbor:"3,keyasint,omitempty"`
	// Made is when the message was called for.
	Made Time `cbor:"4,keyasint"`
	// Digest sums up what the message shows. It is zero while that is in doubt.
	Digest uint64 `cbor:"5,keyasint,omitempty"`
	// Written is when the last attempt at a write was over.
	Written  Time `cbor:"6,keyasint,omitempty"`
	Refusals int  `cbor:"7,keyasint,omitempty"`
}

// Recurring is something that a server does by the calendar. It is zero while that is off.
type Recurring struct {
	Destination Destination `cbor:"1,keyasint,omitzero"`
	// Every is how many weeks or months lie between one time and the next.
	Every int `cbor:"2,keyasint,omitempty"`
	// Day is the date of the next time, as midnight UTC. A change of time zone keeps it.
	Day Time `cbor:"3,keyasint,omitempty"`
	// Job is the one that is to do it at Due. No other may.
	Job ID   `cbor:"4,keyasint,omitempty"`
	Due Time `cbor:"5,keyasint,omitempty"`
	// Told is set from when the admin hears that a post was refused, until one is not.
	Told bool `cbor:"6,keyasint,omitempty"`
}

// Notice tells an admin that a kind of job could not write in a channel.
type Notice struct {
	Destination Destination `cbor:"1,keyasint"`
	About       JobKind     `cbor:"2,keyasint"`
	At          Time        `cbor:"3,keyasint"`
}
