package store

import "time"

// Phase is how far a match or an event has come.
type Phase uint8

// The phases.
const (
	Gathering Phase = iota // a challenge or lobby that is still open
	Playing
	Over // kept only until its last messages are shown
)

// Ending is how a match or an event came to be over.
type Ending uint8

// The endings.
const (
	PlayedOut Ending = iota + 1
	Resigned
	TimedOut
	Walkover
	Abandoned
	Declined
	Cancelled
	Expired
	EndedByAdmin
	BoardLost
	Undecided // fewer than two people picked
)

// Terms are the rules that a match or an event keeps from its start.
type Terms struct {
	Game      GameID        `cbor:"1,keyasint"`
	GameRules Settings      `cbor:"2,keyasint,omitempty"`
	BestOf    int           `cbor:"3,keyasint,omitempty"`
	Clock     time.Duration `cbor:"4,keyasint,omitempty"`
	Invite    time.Duration `cbor:"5,keyasint,omitempty"`
	DMs       bool          `cbor:"6,keyasint,omitempty"`
	Penalty   string        `cbor:"7,keyasint,omitempty"`
	// Unrated is why the result will not count, or zero if it will.
	Unrated Unrated `cbor:"8,keyasint,omitempty"`
	// Level is how well any computer player plays.
	Level string `cbor:"9,keyasint,omitempty"`
	// HostsPenalty is set when the host gave the penalty, and it is not the house's.
	HostsPenalty bool `cbor:"10,keyasint,omitempty"`
	// Rules holds the value of each rule of every match that has no field above.
	Rules Settings `cbor:"11,keyasint,omitempty"`
	// Author is the member who wrote the penalty. It is zero for the house's.
	Author PlayerNo `cbor:"60,keyasint,omitempty"`
	// Hours is when a slow clock runs, in the time zone Zone. Empty means always.
	Hours string `cbor:"61,keyasint,omitempty"`
	Zone  string `cbor:"62,keyasint,omitempty"`
}

// PenaltyAuthor returns the member who wrote the penalty, or zero. Format 1 named no author, as it was always the host.
func (t Terms) PenaltyAuthor(host PlayerNo) PlayerNo {
	if t.Author == 0 && t.HostsPenalty {
		return host
	}
	return t.Author
}

// Unrated is a reason why a match does not count.
type Unrated uint8

// The reasons.
const (
	RatedOff Unrated = iota + 1
	OtherRules
	PairLimit
	WithComputer
	NothingPlayed // fewer than two players moved
	NoServer      // it has no leaderboard to count for
)

// Contest is what matches and events have in common: a place, and messages there to keep up to date.
type Contest struct {
	ID      ID        `cbor:"1,keyasint"`
	Server  ServerKey `cbor:"2,keyasint"`
	Channel ChannelID `cbor:"3,keyasint"`
	// Due is when the next deadline or delivery needs a process.
	Due    Time   `cbor:"4,keyasint,omitempty"`
	Terms  Terms  `cbor:"5,keyasint"`
	Phase  Phase  `cbor:"6,keyasint,omitempty"`
	Ending Ending `cbor:"7,keyasint,omitempty"`
	// Lobby is set when anyone may join, and not only those invited.
	Lobby    bool `cbor:"8,keyasint,omitempty"`
	Deadline Time `cbor:"9,keyasint,omitempty"`
	// Version counts the changes that called for a message to be written.
	Version uint32         `cbor:"10,keyasint,omitempty"`
	Board   TrackedMessage `cbor:"11,keyasint,omitzero"`
	Ping    Ping           `cbor:"12,keyasint,omitzero"`
	// Reposted is set once the board has been posted again, and Interrupted from a refusal of it until the next move.
	Reposted    bool `cbor:"15,keyasint,omitempty"`
	Interrupted bool `cbor:"13,keyasint,omitempty"`
	Opened      Time `cbor:"14,keyasint,omitempty"`
	// Boardless is set once the platform keeps refusing the board, and play goes on without it.
	Boardless bool `cbor:"16,keyasint,omitempty"`
	// Guest is set where the bot is not a member, and can write only through the tokens that presses bring.
	Guest bool `cbor:"18,keyasint,omitempty"`
	// InArena is set on an arena that has begun, and on its matches.
	InArena bool `cbor:"50,keyasint,omitempty"`
	// CheckIn is set on a scheduled arena once it offers I'm here.
	CheckIn bool `cbor:"51,keyasint,omitempty"`
	// PrivateBoards is set on a match that has no shared board. Each seat's DM field then tracks its private board.
	PrivateBoards bool `cbor:"52,keyasint,omitempty"`
	// InDM is set on a practice in its player's DM with the bot.
	InDM bool `cbor:"53,keyasint,omitempty"`
	// Thread is the event's board, on a match whose messages go into its thread, and Round that match's place in a tournament.
	Thread MessageID `cbor:"55,keyasint,omitempty"`
	Round  Round     `cbor:"56,keyasint,omitzero"`
	// ThreadRefused is set on an event once its host is to be told what a thread needs.
	ThreadRefused bool `cbor:"57,keyasint,omitempty"`
	// AfterHours is set while a turn that opened outside the terms' hours has notified nobody.
	AfterHours bool `cbor:"61,keyasint,omitempty"`
	// EndedBy is the admin or moderator who ended it.
	EndedBy PlayerNo `cbor:"62,keyasint,omitempty"`
	// Locale is the language of the messages that everyone shares.
	Locale string `cbor:"17,keyasint,omitempty"`
}

// Round is a knockout's round of so many Pairings, or a league's with that Number.
type Round struct {
	Pairings int `cbor:"1,keyasint,omitempty"`
	Number   int `cbor:"2,keyasint,omitempty"`
}

// PingKind is a reason to notify people.
type PingKind uint8

// The reasons.
const (
	PingStarted PingKind = iota + 1
	PingTurn
	PingReminder
	PingJoined
)

// Ping is the latest short notice that points people to a board.
type Ping struct {
	Kind    PingKind       `cbor:"1,keyasint,omitempty"`
	Players []PlayerNo     `cbor:"2,keyasint,omitempty"`
	Message TrackedMessage `cbor:"3,keyasint,omitzero"`
}

// ClockState is what a match's clock is doing.
type ClockState uint8

// The states of the clock.
const (
	ClockHeld     ClockState = iota // the turn is not yet shown
	ClockRunning                    // towards Deadline
	ClockChecking                   // past Deadline, while the board is proved to be there
)

// Match is a challenge, a lobby or a match in play. Its key is ID.
type Match struct {
	Contest
	// Seats holds seat 1, the host's, first.
	Seats []Seat `cbor:"20,keyasint"`
	// First is the seat that moves first in the first game.
	First int `cbor:"21,keyasint,omitempty"`
	// State is the current game, as it saved itself. It can hold secret picks.
	State []byte `cbor:"22,keyasint,omitempty"`
	// Games holds the moves of each game so far, the current one last.
	Games []Game `cbor:"23,keyasint,omitempty"`
	// Previous is the last state of the game before this one, kept while its ending is on the board.
	Previous []byte `cbor:"24,keyasint,omitempty"`
	// Turn counts turns and rounds across all games, from 1. Buttons carry it.
	Turn int `cbor:"25,keyasint,omitempty"`
	// TurnOpened is written only by format 1, which took the turn to reach every seat at that time.
	TurnOpened Time       `cbor:"26,keyasint,omitempty"`
	Clock      ClockState `cbor:"27,keyasint,omitempty"`
	// ClockVersion is the version that must be shown for a held or checking clock to move on.
	ClockVersion uint32 `cbor:"28,keyasint,omitempty"`
	// TimeAllowed is how long a held clock will run.
	TimeAllowed time.Duration `cbor:"29,keyasint,omitempty"`
	Reminded    bool          `cbor:"30,keyasint,omitempty"`
	Event       ID            `cbor:"31,keyasint,omitempty"`
	RematchOf   ID            `cbor:"32,keyasint,omitempty"`
	// Decides is set when the match is to find one loser, and a first pick is the joining.
	Decides bool `cbor:"38,keyasint,omitempty"`
	// FirstPicks holds those secret picks until play begins, and Absent then lists who was asked and made none.
	FirstPicks map[PlayerNo]string `cbor:"36,keyasint,omitempty"`
	Absent     []PlayerNo          `cbor:"37,keyasint,omitempty"`
	// Schedule is the event that opened a decision with a start. Tally is its channel's, once it is over.
	Schedule ID              `cbor:"45,keyasint,omitempty"`
	Tally    []DecisionCount `cbor:"46,keyasint,omitempty"`
	// LastPing is the one ping of a slow match that stands in its channel, where it can have no thread.
	LastPing MessageID `cbor:"34,keyasint,omitempty"`
	// Extended is set once this turn's clock was extended for a move that the bot failed to handle.
	Extended bool `cbor:"33,keyasint,omitempty"`
	// Tutorial is set on a player's first practice in a game.
	Tutorial bool `cbor:"35,keyasint,omitempty"`
	// Away is set on a lobby once someone in it has gone to play the computer, and so must be pinged however soon it starts.
	Away bool `cbor:"75,keyasint,omitempty"`
	// JoinPings counts the times that a lobby's host was told of a newcomer.
	JoinPings int `cbor:"76,keyasint,omitempty"`
	// Progress is how a practice that has ended left its player.
	Progress Progress `cbor:"70,keyasint,omitzero"`
	// ScoreBy is set on a finished match until its arena has taken in the result.
	ScoreBy Time `cbor:"54,keyasint,omitempty"`
	// NotifyAt is when the awaited are next to be told or reminded, if the terms have hours.
	NotifyAt Time `cbor:"60,keyasint,omitempty"`
}

// Seat is one player's part in a match.
type Seat struct {
	Player   PlayerNo       `cbor:"1,keyasint,omitempty"` // zero for the computer
	Accepted bool           `cbor:"2,keyasint,omitempty"`
	Moved    bool           `cbor:"3,keyasint,omitempty"`
	DM       TrackedMessage `cbor:"4,keyasint,omitzero"`
	// FollowsDM is set while the player picks in the DM, which is then kept up to date.
	FollowsDM bool `cbor:"5,keyasint,omitempty"`
	// Types is set while the player types there. Each turn is then a new message, which needs no later edit.
	Types bool `cbor:"12,keyasint,omitempty"`
	// LeftDM is set once they have gone to the board, and the DM is only to say so.
	LeftDM bool `cbor:"13,keyasint,omitempty"`
	// UsedDM is set once they have acted in a DM, and DMClosed once one has been refused.
	UsedDM   bool `cbor:"14,keyasint,omitempty"`
	DMClosed bool `cbor:"15,keyasint,omitempty"`
	// OldDM is a DM that another has replaced, whose buttons are still to be taken off.
	OldDM TrackedMessage `cbor:"16,keyasint,omitzero"`
	// OlderDMs wait to be the OldDM.
	OlderDMs []MessageID `cbor:"20,keyasint,omitempty"`
	// Reached is when this turn was first shown where the player could see it, by the platform's clock.
	Reached Time `cbor:"11,keyasint,omitempty"`
	// Series is how many matches of this run of rematches the player has won, where there are no ratings.
	Series int `cbor:"17,keyasint,omitempty"`
	// ReserveUsed is how much of their reserve the player has spent in an arena's match.
	ReserveUsed time.Duration `cbor:"51,keyasint,omitempty"`
	// The rest is set when the match is over. Rating is the player's strength, and is also set while a rated match gathers.
	Place        int     `cbor:"6,keyasint,omitempty"`
	Rating       int     `cbor:"7,keyasint,omitempty"`
	RatingChange int     `cbor:"8,keyasint,omitempty"`
	Streak       int     `cbor:"9,keyasint,omitempty"`
	Placing      Placing `cbor:"50,keyasint,omitzero"`
	// Provisional is written only by format 1.
	Provisional bool `cbor:"10,keyasint,omitempty"`
}

// NeedsBoard reports whether a person sits here who is not playing by DM.
func (s Seat) NeedsBoard() bool { return s.Player != 0 && (!s.UsedDM || s.LeftDM || s.DMClosed) }

// Game is the record of one game of a match.
type Game struct {
	Plies []Ply `cbor:"1,keyasint,omitempty"`
	// Revealed is how many of Plies are no longer secret.
	Revealed int `cbor:"2,keyasint,omitempty"`
	// Winner is the seat that won, or zero.
	Winner int `cbor:"3,keyasint,omitempty"`
	// Exits is kept for three or more players, who can play on after one has left.
	Exits []Exit `cbor:"4,keyasint,omitempty"`
}

// Exit is a seat's resignation, or with no seat a timeout, after some number of a game's plies.
type Exit struct {
	_           struct{} `cbor:",toarray"`
	After, Seat int
}

// Ply is one seat's move.
type Ply struct {
	_    struct{} `cbor:",toarray"`
	Seat int
	Move string
}
