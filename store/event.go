package store

import "time"

// Format is a kind of event.
type Format string

// The formats.
const (
	Hill     Format = "hill"
	Knockout Format = "knockout"
	League   Format = "league"
	// Arena is open for a set time. Once it has begun, no match starts after its Deadline, and its Pairings are those in play.
	Arena Format = "arena"
	// Decision never begins. At each start it opens a decision among its entrants.
	Decision Format = "decision"
)

// Event is a game night, built from ordinary matches. Its key is ID.
type Event struct {
	Contest
	Format Format   `cbor:"20,keyasint"`
	Host   PlayerNo `cbor:"21,keyasint,omitempty"`
	// Entrants is in order of seed in a tournament. On a hill it is the line, with the champion first.
	Entrants []Entrant `cbor:"22,keyasint,omitempty"`
	Pairings []Pairing `cbor:"23,keyasint,omitempty"`
	// Champion won it, and CoChampions finished level with them. Champions lists them all.
	Champion    PlayerNo   `cbor:"24,keyasint,omitempty"`
	CoChampions []PlayerNo `cbor:"46,keyasint,omitempty"`
	// Reign is the current run of wins on a hill, and Longest the best so far.
	Reign   Reign `cbor:"25,keyasint,omitzero"`
	Longest Reign `cbor:"26,keyasint,omitzero"`
	// Record is the server's best reign in this game.
	Record Reign `cbor:"27,keyasint,omitzero"`
	// LastKing is set on a hill that will end with that player's reign.
	LastKing PlayerNo `cbor:"30,keyasint,omitempty"`
	// QuickMatches counts a hill's matches that ended within moments, less those since that did not.
	QuickMatches int  `cbor:"31,keyasint,omitempty"`
	Plan         Plan `cbor:"40,keyasint,omitzero"`
	// Length is how long an arena runs, or zero for the usual time.
	Length time.Duration `cbor:"41,keyasint,omitempty"`
	// Reminder is the job that has yet to call the entrants, or zero.
	Reminder ID `cbor:"42,keyasint,omitempty"`
	// Excluded players may not join, nor be champion.
	Excluded []PlayerNo `cbor:"43,keyasint,omitempty"`
	// NoTitle players have had a hand in who plays in it, and so cannot be its champion.
	NoTitle []PlayerNo `cbor:"45,keyasint,omitempty"`
	// Next is when its repeat starts, once it is over.
	Next Time `cbor:"44,keyasint,omitempty"`
	// Substitute is the lobby that offers a scheduled event at another time than the advertised one. Original points back from it.
	Substitute ID `cbor:"47,keyasint,omitempty"`
	Original   ID `cbor:"48,keyasint,omitempty"`
	// Replaced is set on a scheduled event that was closed in favour of its Substitute.
	Replaced bool `cbor:"49,keyasint,omitempty"`
	// UptimeChecked is the time up to which an arena's Deadline allows for downtime.
	UptimeChecked Time `cbor:"75,keyasint,omitempty"`
	// TimeUp is set on an arena that only waits for its last matches.
	TimeUp bool `cbor:"76,keyasint,omitempty"`
	// Waiting lists those who wait for a place in a full sign-up, in order.
	Waiting []Entrant `cbor:"90,keyasint,omitempty"`
	// Edits counts the changes that its entrants have been told of.
	Edits int `cbor:"91,keyasint,omitempty"`
	// Fields 28 and 29 were a podium's, in format 1.
}

// Champions lists everyone who won the event.
func (e *Event) Champions() []PlayerNo {
	if e.Champion == 0 {
		return nil
	}
	return append([]PlayerNo{e.Champion}, e.CoChampions...)
}

// SetChampions replaces the list of those who won the event.
func (e *Event) SetChampions(players []PlayerNo) {
	e.Champion, e.CoChampions = 0, nil
	if len(players) > 0 {
		e.Champion, e.CoChampions = players[0], players[1:]
	}
}

// Medal is a place on a season's podium.
type Medal struct {
	Game     GameID   `cbor:"1,keyasint"`
	Rank     int      `cbor:"2,keyasint"`
	Player   PlayerNo `cbor:"3,keyasint"`
	Strength int      `cbor:"4,keyasint,omitempty"`
}

// Entrant is one player's part in an event.
type Entrant struct {
	Player   PlayerNo `cbor:"1,keyasint"`
	Accepted bool     `cbor:"2,keyasint,omitempty"`
	// Withdrawn players get no further match.
	Withdrawn bool `cbor:"3,keyasint,omitempty"`
	// Moved is set once they have made a move in one of its matches.
	Moved bool  `cbor:"4,keyasint,omitempty"`
	Tally Tally `cbor:"50,keyasint,omitzero"`
}

// Pairing is a meeting of two entrants. In a knockout a side is zero while it
// is unknown, and for a bye.
type Pairing struct {
	A PlayerNo `cbor:"1,keyasint,omitempty"`
	B PlayerNo `cbor:"2,keyasint,omitempty"`
	// Match is the match now being played.
	Match    ID       `cbor:"3,keyasint,omitempty"`
	Done     bool     `cbor:"4,keyasint,omitempty"`
	Winner   PlayerNo `cbor:"5,keyasint,omitempty"`
	Draws    int      `cbor:"6,keyasint,omitempty"`
	Walkover bool     `cbor:"7,keyasint,omitempty"`
}
