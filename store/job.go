package store

// JobKind says what a job does, and so which type its Data holds.
type JobKind string

// The kinds of job.
const (
	PodiumJob         JobKind = "podium"   // SeasonEnd
	InviteJob         JobKind = "invite"   // Invitee
	TombstoneJob      JobKind = "trace"    // TombstoneKey
	ChampionJob       JobKind = "champion" // Event, without its entrants and pairings
	ThreadJob         JobKind = "thread"   // ThreadRefusal
	ErasePenaltiesJob JobKind = "hush"     // PlayerNo, of the last member whose matches have been seen to
)

// Job is work that is due and belongs to no match. Its key is ID.
type Job struct {
	ID ID `cbor:"1,keyasint"`
	// Server has no ID when the job is the whole platform's.
	Server ServerKey `cbor:"2,keyasint"`
	// Due is when it may next be tried. A process leases it by moving this on.
	Due      Time    `cbor:"3,keyasint"`
	Kind     JobKind `cbor:"4,keyasint"`
	Failures int     `cbor:"5,keyasint,omitempty"`
	// Data is an encoded record, which no store looks into.
	Data []byte `cbor:"6,keyasint,omitempty"`
}

// Invitee is someone who is to be sent an invitation by DM.
type Invitee struct {
	Contest ID       `cbor:"1,keyasint"`
	Player  PlayerNo `cbor:"2,keyasint"`
}

// ThreadRefusal is what an event's host is to be told when its matches can have no thread.
type ThreadRefusal struct {
	Event       ID       `cbor:"1,keyasint"`
	Permissions []string `cbor:"2,keyasint,omitempty"`
}

// SeasonEnd is the announcement that ends a season.
type SeasonEnd struct {
	Channel ChannelID `cbor:"1,keyasint"`
	Season  int       `cbor:"2,keyasint"`
	// Medals holds the season's best players, game by game.
	Medals []Medal `cbor:"3,keyasint,omitempty"`
	Locale string  `cbor:"4,keyasint,omitempty"`
	At     Time    `cbor:"5,keyasint,omitempty"`
	// ByItself is set when the calendar ended it, and no admin.
	ByItself bool `cbor:"80,keyasint,omitempty"`
}
