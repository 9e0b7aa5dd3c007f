package store

import (
	"cmp"
	"slices"
)

// Identity is the only place where a person's id and name are kept.
type Identity struct {
	Platform Platform `cbor:"1,keyasint"`
	User     UserID   `cbor:"2,keyasint"`
	Name     string   `cbor:"3,keyasint,omitempty"`
	// Username is the account's own short name, for pictures whose font cannot draw Name.
	Username string `cbor:"97,keyasint,omitempty"`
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
	// Carries is written only by format 1. A Tombstone does its work now.
	Carries []Carry `cbor:"15,keyasint,omitempty"`
	// PlaysOnBoard is set once they have played a whole match without their DM, and DMsClosed is when one was refused.
	PlaysOnBoard bool `cbor:"19,keyasint,omitempty"`
	DMsClosed    Time `cbor:"20,keyasint,omitempty"`
	// DMChannel is their DM with the bot, which then need not be opened again.
	DMChannel ChannelID `cbor:"21,keyasint,omitempty"`
	// Former holds the numbers of the Tombstone that this person left, oldest first, for as long as it is kept.
	Former []PlayerNo `cbor:"17,keyasint,omitempty"`
	// Unanswered holds the latest invitations to this player that they did not accept, oldest first.
	Unanswered []Invitation `cbor:"18,keyasint,omitempty"`
	// Pinged holds when lobbies last pinged them, oldest first.
	Pinged []Time `cbor:"75,keyasint,omitempty"`
	// LastRules holds the rules that they last chose or typed, by game, and under "decide" for decisions.
	LastRules map[string]Settings `cbor:"60,keyasint,omitempty"`
	// Daily is nil until they move in a daily puzzle.
	Daily *Daily `cbor:"90,keyasint,omitempty"`
	// Drafts lists the jobs that hold what they typed for an event, while the bot asks which start they meant.
	Drafts []ID `cbor:"45,keyasint,omitempty"`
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

// TombstoneKey is a keyed hash of a person's platform and id.
type TombstoneKey [32]byte

// Tombstone is all that is kept of someone forgotten, so that sanctions still find them. Its key is Key.
type Tombstone struct {
	Key TombstoneKey `cbor:"1,keyasint"`
	// Numbers holds those that they have had, oldest first.
	Numbers []PlayerNo `cbor:"2,keyasint"`
	Servers []ServerID `cbor:"3,keyasint,omitempty"`
	// Current is their number since they came back.
	Current PlayerNo `cbor:"4,keyasint,omitempty"`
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
