package store

// Result is a finished match, and the source of all standings. Its key is the
// match's ID. Server, Seq and Players never change.
type Result struct {
	ID     ID        `cbor:"1,keyasint"`
	Server ServerKey `cbor:"2,keyasint"`
	// Seq orders the results as they were applied.
	Seq    ID     `cbor:"3,keyasint"`
	At     Time   `cbor:"4,keyasint"`
	Terms  Terms  `cbor:"5,keyasint"`
	Ending Ending `cbor:"6,keyasint"`
	// Players and Places are in order of seat. The computer is player zero, and has no index of results.
	Players []PlayerNo `cbor:"7,keyasint"`
	Places  []int      `cbor:"8,keyasint"`
	First   int        `cbor:"9,keyasint,omitempty"`
	Games   []Game     `cbor:"10,keyasint,omitempty"`
	Voided  bool       `cbor:"11,keyasint,omitempty"`
	// Event is the one that the match was part of.
	Event ID `cbor:"12,keyasint,omitempty"`
	// Series holds each seat's Series, with this match counted.
	Series []int `cbor:"14,keyasint,omitempty"`
	// Idle lists the players who never moved, and so are not rated.
	Idle []PlayerNo `cbor:"13,keyasint,omitempty"`
	// Absent lists those who were asked to a decision and did not pick. OpenToAll is set if anyone could.
	Absent    []PlayerNo `cbor:"45,keyasint,omitempty"`
	OpenToAll bool       `cbor:"46,keyasint,omitempty"`
	// Returned lists the players who were forgotten during the match or lately before it, and so go by more than one number.
	Returned []PlayerNo `cbor:"70,keyasint,omitempty"`
	// StrengthChanges holds one for each player who was rated, in order of seat. A rebuild corrects only those of recent results.
	StrengthChanges []StrengthChange `cbor:"80,keyasint,omitempty"`
}

// StrengthChange is a player's strength before and after a result, and their streak after it.
type StrengthChange struct {
	_                     struct{} `cbor:",toarray"`
	Before, After, Streak int
}

// Table names one set of standings. A season or a rebuild fills a new generation.
type Table struct {
	Server     ServerKey
	Generation ID
	Game       GameID
}

// Standing is a player's record in a table. Its key is Table and Player.
type Standing struct {
	Table      Table    `cbor:"-"`
	Player     PlayerNo `cbor:"-"`
	Rating     float64  `cbor:"1,keyasint"`
	Deviation  float64  `cbor:"2,keyasint"`
	Volatility float64  `cbor:"3,keyasint"`
	// Strength is the number that people see. Format 1 kept the rating minus twice the deviation here.
	Strength   int  `cbor:"4,keyasint,omitempty"`
	Wins       int  `cbor:"5,keyasint,omitempty"`
	Draws      int  `cbor:"6,keyasint,omitempty"`
	Losses     int  `cbor:"7,keyasint,omitempty"`
	Streak     int  `cbor:"8,keyasint,omitempty"`
	BestStreak int  `cbor:"9,keyasint,omitempty"`
	LastPlayed Time `cbor:"10,keyasint,omitempty"`
	// History holds the strength after each of the latest matches, oldest first.
	History []int `cbor:"11,keyasint,omitempty"`
	// Hidden keeps the standing off the leaderboards and out of their counts.
	Hidden bool `cbor:"12,keyasint,omitempty"`
	// Resting puts the standing below every one that is not, in each order.
	Resting bool   `cbor:"70,keyasint,omitempty"`
	Beaten  Beaten `cbor:"71,keyasint,omitzero"`
	// AlwaysMet lists those who were in every one of the player's matches, and how often each beat the player.
	AlwaysMet []Opponent `cbor:"72,keyasint,omitempty"`
}

// Beaten counts the times that a player has placed above an opponent.
type Beaten struct {
	All int `cbor:"1,keyasint,omitempty"`
	// Returned is how many of them were over a result's Returned.
	Returned int `cbor:"2,keyasint,omitempty"`
	// Most holds the two opponents who were beaten most, in that order.
	Most [2]Opponent `cbor:"3,keyasint"`
	// Exclusive is how many of them were over opponents who have had no match without this player.
	Exclusive int `cbor:"4,keyasint,omitempty"`
	// MostShared is Most among the other opponents.
	MostShared [2]Opponent `cbor:"5,keyasint,omitzero"`
}

// Opponent is another player, and a count of wins between the two.
type Opponent struct {
	_      struct{} `cbor:",toarray"`
	Player PlayerNo
	Times  int
}

// Order is what a leaderboard ranks by.
type Order uint8

// The orders.
const (
	ByRating Order = iota
	ByWins
	ByStreak
)

// Orders lists every order.
var Orders = []Order{ByRating, ByWins, ByStreak}

// Position is a place on a leaderboard: higher scores first, then lower player numbers.
type Position struct {
	Score  int // fits in 32 bits
	Player PlayerNo
}

// Figure is the number that an order ranks the standing by.
func (s *Standing) Figure(by Order) int {
	return [...]int{ByRating: s.Strength, ByWins: s.Wins, ByStreak: s.Streak}[by]
}

// restingDrop is more than any figure, so one index and one count serve the active and the resting.
const restingDrop = 1 << 30

// Position returns where the standing sorts.
func (s *Standing) Position(by Order) Position {
	if s.Resting {
		return Position{Score: s.Figure(by) - restingDrop, Player: s.Player}
	}
	return Position{Score: s.Figure(by), Player: s.Player}
}

// Page selects up to Limit standings next to From, which is itself left out:
// those after it, or with Back those before it. The zero From is the top.
type Page struct {
	From  Position
	Back  bool
	Limit int
}

// Pair is two players, the lower number first.
type Pair struct{ Low, High PlayerNo }

// PairOf orders two players.
func PairOf(a, b PlayerNo) Pair { return Pair{Low: min(a, b), High: max(a, b)} }

// Rivalry is two players' record against each other. Its key is Table and Pair.
type Rivalry struct {
	Table    Table `cbor:"-"`
	Pair     Pair  `cbor:"-"`
	LowWins  int   `cbor:"1,keyasint,omitempty"`
	HighWins int   `cbor:"2,keyasint,omitempty"`
	Draws    int   `cbor:"3,keyasint,omitempty"`
}

// PairCount is how many rated matches two players started on one UTC day. Its key is Server, Game and Pair.
type PairCount struct {
	Server ServerKey `cbor:"-"`
	Game   GameID    `cbor:"-"`
	Pair   Pair      `cbor:"-"`
	Day    int       `cbor:"1,keyasint"` // since 1970
	Count  int       `cbor:"2,keyasint"`
}
