// Package store holds the records that Handplay keeps, and the contract that
// every store meets.
package store

import (
	"context"
	"time"
)

// Store is durable, transactional storage.
type Store interface {
	// View reads one consistent snapshot. It is short, and calls no other Store method.
	View(ctx context.Context, read func(Reader) error) error
	// Update applies the changes that decide returns, all or none, and returns
	// once they and all that decide read are synced to disk. If decide returns
	// an error, nothing changes and Update returns that error. A panic in decide
	// harms no other update, and reaches the caller as an error.
	//
	// decide only reads. It is quick, calls no other Store method, and may run
	// more than once. After an error of the store's own, the outcome is unknown.
	Update(ctx context.Context, decide func(Tx) (*Changes, error)) error
	// Sweep deletes a bounded batch of one generation's standings and
	// rivalries, and reports whether none are left.
	Sweep(ctx context.Context, server ServerKey, generation ID) (done bool, err error)
	// Purge deletes a bounded batch of a server's results, standings, rivalries,
	// pairs, log and jobs, and reports whether none are left.
	Purge(ctx context.Context, server ServerKey) (done bool, err error)
	// ProcessID names this process in the leases that it takes. A store that
	// only one process can open gives the same name after a restart.
	ProcessID() string
	Close() error
}

// Reader reads records. What it returns is the caller's to keep and to change.
// A record that does not exist comes back nil, with no error.
type Reader interface {
	Match(id ID) (*Match, error)
	Event(id ID) (*Event, error)
	Job(id ID) (*Job, error)
	Server(key ServerKey) (*Server, error)
	// Players returns one entry for each number, in the order asked.
	Players(numbers ...PlayerNo) ([]*Player, error)
	// Identities is Players for those who need only a name. It never waits on another update.
	Identities(numbers ...PlayerNo) ([]*Identity, error)
	// Accounts returns the number of each user, in the order asked, and zero for a stranger.
	Accounts(platform Platform, users ...UserID) ([]PlayerNo, error)
	// Members lists, by number, the players after the given one whose Servers hold the key.
	Members(server ServerKey, after PlayerNo, limit int) ([]PlayerNo, error)
	// IsBlocked reports whether any player's Blocked holds one of these.
	// Its cost does not grow with the number of players.
	IsBlocked(players ...PlayerNo) (bool, error)
	Tombstone(key TombstoneKey) (*Tombstone, error)

	Result(id ID) (*Result, error)
	// Results lists a server's results with a Seq above after, oldest first.
	Results(server ServerKey, after ID, limit int) ([]*Result, error)
	// ResultsOf lists one player's results on a server, newest first. Unless
	// before is zero, they have a Seq below it.
	ResultsOf(server ServerKey, player PlayerNo, before ID, limit int) ([]*Result, error)

	// Standings returns one entry for each player, in the order asked.
	Standings(table Table, players ...PlayerNo) ([]*Standing, error)
	// Leaderboard lists standings that are not Hidden, in the order of Position.
	Leaderboard(table Table, by Order, page Page) ([]*Standing, error)
	// Ahead counts the standings on a leaderboard that score more than score.
	// Its cost does not grow with the number of players.
	Ahead(table Table, by Order, score int) (int, error)
	Rivalry(table Table, pair Pair) (*Rivalry, error)
	PairCount(server ServerKey, game GameID, pair Pair) (*PairCount, error)

	// Log lists a server's entries, newest first. Unless before is zero, they have a Seq below it.
	Log(server ServerKey, before ID, limit int) ([]*LogEntry, error)
	// Note returns an adapter's own record.
	Note(key string) ([]byte, error)

	// Agenda lists the matches, events, servers and jobs of a platform whose Due time
	// is set, soonest first, starting after the given task; the zero Task is before all.
	// Whoever acts on a task leases it with an Update that moves its Due time on.
	Agenda(platform Platform, after Task, limit int) ([]Task, error)
}

// Tx is what an update reads through.
//
// Two updates apply one after the other if both call Note, Job, Match, Event,
// Accounts, Tombstone or Players for the same thing, even one that does not exist,
// or if one calls LockServer and the other Server or LockServer. Every other
// record is written only under the guard of its players or its server. That is
// also the usual order, with the server last; any other may cost a retry.
type Tx interface {
	Reader
	// LockServer is Server for an update that may change it.
	LockServer(key ServerKey) (*Server, error)
	// NewID returns a number above every one that was handed out before the call and kept.
	NewID() (ID, error)
}

// Changes is what an update writes. Each record replaces any with its key, and
// no key appears twice. The store keeps no reference to them.
type Changes struct {
	Matches    []*Match
	Events     []*Event
	Servers    []*Server
	Players    []*Player
	Results    []*Result
	Standings  []*Standing
	Rivalries  []*Rivalry
	PairCounts []*PairCount
	Log        []*LogEntry
	Notes      []Note
	Jobs       []*Job
	Tombstones []*Tombstone

	DropMatches    []ID
	DropEvents     []ID
	DropServers    []ServerKey
	DropJobs       []ID
	DropTombstones []TombstoneKey
	// DropPlayers erases each player's record, and with it their id and name.
	DropPlayers []PlayerNo
}

// Note is an adapter's own record. A nil value deletes it.
type Note struct {
	Key   string
	Value []byte
}

// TaskKind says what sort of record has work due.
type TaskKind uint8

// The kinds of task.
const (
	MatchTask TaskKind = iota + 1
	EventTask
	ServerTask
	JobTask
)

// Task is a record with work due. Tasks are ordered by Due, Kind, then ID or Server.
type Task struct {
	Due    Time
	Kind   TaskKind
	ID     ID       // of a match, event or job
	Server ServerID // of a ServerTask
}

// Time is milliseconds since 1970 UTC. Zero means never.
type Time int64

// AtOnce is a due time that has passed on every clock.
const AtOnce Time = 1

// TimeOf converts a time.
func TimeOf(t time.Time) Time { return Time(t.UnixMilli()) }

// Time converts back.
func (t Time) Time() time.Time { return time.UnixMilli(int64(t)).UTC() }

// Add returns the time d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d.Milliseconds()) }

// Sub returns how long after earlier t is.
func (t Time) Sub(earlier Time) time.Duration { return time.Duration(t-earlier) * time.Millisecond }
