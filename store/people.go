package store

import (
	"cmp"
	"slices"
)

// The numbers in the cbor tags of this package are the stored format. A field
// may be added under a new number; a number is never given to another field.

// ID is a number from Tx.NewID. Matches, events, players, generations and the
// order of results all draw on the one sequence.
type ID uint64

// PlayerNo stands for a person in every record but their own.
type PlayerNo ID

// A platform's own names for things.
type (
	Platform  string
	ServerID  string
	ChannelID string
	MessageID string
	UserID    string
)

// GameID names a game.
type GameID string

// Settings maps a rule's name to its value.
type Settings map[string]string

// ServerKey names a server. Its ID is empty for matches that belong to none.
type ServerKey struct {
	Platform Platform `cbor:"1,keyasint"`
	ID       ServerID `cbor:"2,keyasint,omitempty"`
}

// Identity is the only place where a person's id and name are kept.
type Identity struct {
	Platform Platform `cbor:"1,keyasint"`
	User     UserID   `cbor:"2,keyasint"`
	Name     string   `cbor:"3,keyasint,omitempty"`
	// Nicknames holds the name that a server knows them by, where that is another.
	Nicknames map[ServerID]string `cbor:"16,keyasint,omitempty"`
	// Language is the one that they chose, if any, and ClientLocale the one that their client last had.
	Language     string `cbor:"95,keyasint,omitempty"`
	ClientLocale string `cbor:"96,keyasint,omitempty"`
}

// NameOn returns the name that a server knows them by.
func (i *Identity) NameOn(server ServerID) string { return cmp.Or(i.Nicknames[server], i.Name) }

// Player is a person, across all the servers of one platform. Platform and User never change.
type Player struct {
	No PlayerNo `cbor:"4,keyasint"`
	Identity
	DMsOff        bool       `cbor:"5,keyasint,omitempty"`
	ChallengesOff bool       `cbor:"6,keyasint,omitempty"`
	Blocked       []PlayerNo `cbor:"7,keyasint,omitempty"`
	// Open lists the unfinished matches that the player has joined.
	Open []ID `cbor:"8,keyasint,omitempty"`
	// Servers lists where the player has records; the empty id is among them after practice outside any.
	Servers []ServerID `cbor:"9,keyasint,omitempty"`
	// Practised lists the games that the player has played alone against the computer.
	Practised []GameID `cbor:"22,keyasint,omitempty"`
	Titles    []Title  `cbor:"10,keyasint,omitempty"`
	Grants    []Grant  `cbor:"55,keyasint,omitempty"`
	// Seen holds the player's latest inputs that changed something, oldest first.
	Seen []SeenInput `cbor:"11,keyasint,omitempty"`
	// SeenSince is the time before which an input may no longer be in Seen.
	SeenSince Time `cbor:"12,keyasint,omitempty"`
	// Hosting lists the unfinished events that the player opened.
	Hosting []ID `cbor:"13,keyasint,omitempty"`
	// Listed holds the latest challenges and events that named the player as a guest. Some may be over.
	Listed []ID `cbor:"14,keyasint,omitempty"`
	// Carries is written only by format 1. A Trace does its work now.
	Carries []Carry `cbor:"15,keyasint,omitempty"`
	// PlaysOnBoard is set once they have played a whole match without their DM, and DMsClosed is when one was refused.
	PlaysOnBoard bool `cbor:"19,keyasint,omitempty"`
	DMsClosed    Time `cbor:"20,keyasint,omitempty"`
	// DMChannel is their DM with the bot, which then need not be opened again.
	DMChannel ChannelID `cbor:"21,keyasint,omitempty"`
	// Former holds the numbers of the Trace that this person left, oldest first, for as long as it is kept.
	Former []PlayerNo `cbor:"17,keyasint,omitempty"`
	// Unanswered holds the latest invitations to this player that they did not accept, oldest first.
	Unanswered []Invitation `cbor:"18,keyasint,omitempty"`
	// Daily is nil until they move in a daily puzzle.
	Daily *Daily `cbor:"90,keyasint,omitempty"`
}

// Numbers returns every number under which a sanction can name the player.
func (p *Player) Numbers() []PlayerNo { return append(slices.Clip(p.Former), p.No) }

// FirstNo is the number under which limits count the player, so that forgetting resets none.
func (p *Player) FirstNo() PlayerNo { return p.Numbers()[0] }

// Invitation is one challenge that pinged a player.
type Invitation struct {
	_    struct{} `cbor:",toarray"`
	From PlayerNo
	At   Time
}

// TraceKey is a keyed hash of a person's platform and id.
type TraceKey [32]byte

// Trace is all that is kept of someone forgotten, so that sanctions still find them. Its key is Key.
type Trace struct {
	Key TraceKey `cbor:"1,keyasint"`
	// Numbers holds those that they have had, oldest first.
	Numbers []PlayerNo `cbor:"2,keyasint"`
	Servers []ServerID `cbor:"3,keyasint,omitempty"`
	// Heir is their number since they came back.
	Heir PlayerNo `cbor:"4,keyasint,omitempty"`
	// Until is when it is erased, unless a sanction names it.
	Until Time `cbor:"5,keyasint,omitempty"`
}

// Carry is a day's count of rated matches against someone who has since been
// forgotten. The count with any player numbered above Since starts from it.
type Carry struct {
	Server ServerID `cbor:"1,keyasint"`
	Game   GameID   `cbor:"2,keyasint"`
	Day    int      `cbor:"3,keyasint"`
	Count  int      `cbor:"4,keyasint"`
	Since  ID       `cbor:"5,keyasint"`
}

// SeenInput recognises a second delivery of an input.
type SeenInput struct {
	_    struct{} `cbor:",toarray"`
	Hash uint64
	At   Time
}

// Title counts a player's tournament wins in one game on one server.
type Title struct {
	Server ServerID `cbor:"1,keyasint"`
	Game   GameID   `cbor:"2,keyasint"`
	Count  int      `cbor:"3,keyasint"`
	Latest Time     `cbor:"4,keyasint"`
}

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
	// Fixtures lists its unfinished events, oldest first, but for any that format 1 opened.
	Fixtures []Fixture `cbor:"40,keyasint,omitempty"`
	// Champion won its latest tournament.
	Champion PlayerNo `cbor:"55,keyasint,omitempty"`
	Roles    Roles    `cbor:"56,keyasint,omitzero"`
	// Banned players may not play here. Moderators holds those whom an admin has named.
	Banned     []PlayerNo `cbor:"60,keyasint,omitempty"`
	Moderators []PlayerNo `cbor:"61,keyasint,omitempty"`
	// Live holds the jobs of its live leaderboards.
	Live []ID `cbor:"80,keyasint,omitempty"`
	// Turning ends its seasons, and Recap tells its weeks.
	Turning Routine `cbor:"81,keyasint,omitzero"`
	Recap   Routine `cbor:"82,keyasint,omitzero"`
}

// CurrentSeason returns the season that is under way.
func (s *Server) CurrentSeason() *Season { return &s.Seasons[len(s.Seasons)-1] }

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

// LogAction is something that an admin did.
type LogAction string

// What the log records.
const (
	DidSet        LogAction = "set"
	DidReset      LogAction = "reset"
	DidAllow      LogAction = "allow"
	DidDisallow   LogAction = "disallow"
	DidAllowAll   LogAction = "allow-all"
	DidEnd        LogAction = "end"
	DidVoid       LogAction = "void"
	DidVoidPlayer LogAction = "void-player"
	DidRemove     LogAction = "remove"
	DidRelist     LogAction = "relist"
	DidSeason     LogAction = "season"
	DidExport     LogAction = "export"
	DidBan        LogAction = "ban"
	DidUnban      LogAction = "unban"
	DidAppoint    LogAction = "appoint"
	DidDismiss    LogAction = "dismiss"
)

// LogEntry records an admin's action. Its key is Server and Seq.
type LogEntry struct {
	Server ServerKey `cbor:"1,keyasint"`
	Seq    ID        `cbor:"2,keyasint"`
	At     Time      `cbor:"3,keyasint"`
	Admin  PlayerNo  `cbor:"4,keyasint"`
	Action LogAction `cbor:"5,keyasint"`
	// What it was done to, as far as each applies.
	Game    GameID    `cbor:"6,keyasint,omitempty"`
	Rule    string    `cbor:"7,keyasint,omitempty"`
	Value   string    `cbor:"8,keyasint,omitempty"`
	Subject ID        `cbor:"9,keyasint,omitempty"`
	Player  PlayerNo  `cbor:"10,keyasint,omitempty"`
	Channel ChannelID `cbor:"11,keyasint,omitempty"`
}
