package store

// Server is a community's settings, and the state of its background work.
type Server struct {
	Key ServerKey `cbor:"1,keyasint"`
	Due Time      `cbor:"2,keyasint,omitempty"`
	// Rules holds the house rules of each game, and under "all" those of every match.
	Rules map[GameID]Settings `cbor:"3,keyasint,omitempty"`
	// Channels lists where games may start. Empty means anywhere.
	Channels []ChannelID `cbor:"4,keyasint,omitempty"`
	// Seasons holds season 1 first, and the current one last.
	Seasons []Season `cbor:"5,keyasint,omitempty"`
	// Unlisted players are kept off the leaderboards.
	Unlisted []PlayerNo       `cbor:"6,keyasint,omitempty"`
	Reigns   map[GameID]Reign `cbor:"7,keyasint,omitempty"`
	// Voiding lists the players whose results are being struck out.
	Voiding []Voiding `cbor:"8,keyasint,omitempty"`
	// Retired lists the generations that are still to be swept.
	Retired []ID `cbor:"9,keyasint,omitempty"`
	// RemovedAt is when the bot was found to be off the server.
	RemovedAt Time `cbor:"10,keyasint,omitempty"`
	// Purging is set once the server's data has begun to be deleted.
	Purging bool `cbor:"11,keyasint,omitempty"`
	// Rerate is set until a rebuild of every season has begun.
	Rerate bool `cbor:"12,keyasint,omitempty"`
	// Solvers is of the latest daily puzzle that anyone here solved.
	Solvers *Solvers `cbor:"90,keyasint,omitempty"`
	// CheckAt is when the platform is next to be asked whether the bot is still on the server.
	CheckAt Time `cbor:"70,keyasint,omitempty"`
	// OpenEvents lists its unfinished events, oldest first, but for any that format 1 opened.
	OpenEvents []OpenEvent `cbor:"40,keyasint,omitempty"`
	// Champion won its latest tournament, and CoChampions shared that title.
	Champion    PlayerNo   `cbor:"55,keyasint,omitempty"`
	CoChampions []PlayerNo `cbor:"57,keyasint,omitempty"`
	Roles       Roles      `cbor:"56,keyasint,omitzero"`
	// Banned players may not play here. Moderators holds those whom an admin has named.
	Banned     []PlayerNo `cbor:"60,keyasint,omitempty"`
	Moderators []PlayerNo `cbor:"61,keyasint,omitempty"`
	// Sanctions lists the bans and removals that a moderator made, and that no admin has repeated.
	Sanctions []Sanction `cbor:"62,keyasint,omitempty"`
	// Live holds the jobs of its live leaderboards.
	Live []ID `cbor:"80,keyasint,omitempty"`
	// AutoSeason ends its seasons, and Recap tells its weeks.
	AutoSeason Recurring `cbor:"81,keyasint,omitzero"`
	Recap      Recurring `cbor:"82,keyasint,omitzero"`
	// Tallies holds the decisions of the channels that have had one lately, the latest last.
	Tallies []ChannelTally `cbor:"45,keyasint,omitempty"`
}

// CurrentSeason returns the season that is under way.
func (s *Server) CurrentSeason() *Season { return &s.Seasons[len(s.Seasons)-1] }

// Champions lists everyone who holds the latest tournament's title.
func (s *Server) Champions() []PlayerNo {
	if s.Champion == 0 {
		return s.CoChampions
	}
	return append([]PlayerNo{s.Champion}, s.CoChampions...)
}

// Season is a stretch of a server's results, with standings of its own.
type Season struct {
	Started Time `cbor:"1,keyasint,omitempty"`
	// After is below the Seq of each of the season's results, and above all earlier ones.
	After      ID `cbor:"2,keyasint,omitempty"`
	Generation ID `cbor:"3,keyasint,omitempty"`
	// Next is the generation being rebuilt to replace it, from the results up to Cursor so far.
	Next   ID `cbor:"4,keyasint,omitempty"`
	Cursor ID `cbor:"5,keyasint,omitempty"`
	// Aged is the Seq up to which the season's results are too old to keep a player from resting.
	Aged ID `cbor:"70,keyasint,omitempty"`
	// Unheld marks a season that ended under format 1, which held back no strength. It keeps the podium that was announced.
	Unheld bool `cbor:"71,keyasint,omitempty"`
	// Ungrouped marks a season that was rated under format 2, which ignored Beaten.Exclusive.
	// The current season is rated again. One that has ended keeps the podium that was announced.
	Ungrouped bool `cbor:"72,keyasint,omitempty"`
	// ForgottenWinners were first in one of its final tables when they were forgotten. That passes the win to nobody.
	ForgottenWinners []PlayerNo `cbor:"73,keyasint,omitempty"`
}

// Sanction records which moderator banned or removed a player, so that they gain nothing by it.
type Sanction struct {
	// Action is DidBan or DidRemove.
	Action    LogAction `cbor:"1,keyasint"`
	Player    PlayerNo  `cbor:"2,keyasint"`
	Moderator PlayerNo  `cbor:"3,keyasint"`
	At        Time      `cbor:"4,keyasint"`
}

// Reign is a run of wins as king of the hill.
type Reign struct {
	Player PlayerNo `cbor:"1,keyasint,omitempty"`
	Wins   int      `cbor:"2,keyasint,omitempty"`
	// Rated is how many of the wins were rated. Only those count towards a server's record.
	Rated int `cbor:"3,keyasint,omitempty"`
}

// Voiding is the part of a player's results, those with a Seq below Before, still to be struck out.
type Voiding struct {
	Player PlayerNo `cbor:"1,keyasint"`
	Before ID       `cbor:"2,keyasint"`
}
