// Package button says what a button does, in the few bytes that a platform carries.
//
// Buttons outlive the process that made them, so the spellings here are a
// stored format. They also come back from users, so nothing in one is trusted.
package button

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"handplay/bot/chat"
	"handplay/store"
)

// Action is what a button asks for.
type Action string

// Actions on a match or an event, which ID names.
const (
	Accept        Action = "accept"
	Decline       Action = "decline"
	Cancel        Action = "cancel"
	Join          Action = "join"
	Leave         Action = "leave"
	ConfirmLeave  Action = "leave!"
	Start         Action = "start"
	AddComputer   Action = "computer"
	Pick          Action = "pick" // the move Arg in turn N, which may need a second step
	Play          Action = "play" // the complete move Arg in turn N
	Open          Action = "open"
	DMMe          Action = "dm"
	Hint          Action = "hint"
	MatchRules    Action = "terms"
	Resign        Action = "resign"
	ConfirmResign Action = "resign!"
	Rematch       Action = "rematch"
	Review        Action = "review"
	Close         Action = "close"
	ConfirmClose  Action = "close!"
)

// Other actions.
const (
	// Run runs the command whose words are Arg.
	Run Action = "run"
	// Page shows a leaderboard page; see Leaderboard.
	Page Action = "page"
	// Stats and Recent show the record, and the latest matches, of player ID in the game Arg or in any.
	Stats  Action = "stats"
	Recent Action = "recent"
	// RulesPage shows page N of the rules of the game Arg, under the terms of ID or else of the server.
	RulesPage Action = "guide"
	// Daily shows or plays a daily puzzle; see Puzzle.
	Daily Action = "daily"
	// Rivals shows the ladder of the game Arg, and Rival plays the one on its rung N, counted from 0.
	Rivals Action = "rivals"
	Rival  Action = "rival"
	// AdminHelp lists the admins' commands.
	AdminHelp Action = "admin"
	// Refresh redraws the home page.
	Refresh       Action = "home"
	ChallengeForm Action = "form"
	ConfirmForget Action = "forget!" // of player ID
)

// Actions for admins.
const (
	Channels          Action = "channels" // the change Arg
	ConfirmEnd        Action = "end!"     // of match or event ID
	ConfirmVoid       Action = "void!"    // of result ID
	ConfirmVoidPlayer Action = "voidall!" // of player ID, as far as result number N
	ConfirmSeason     Action = "season!"  // the end of season N
	Relist            Action = "relist"   // of player ID
	OlderLog          Action = "log"      // entries before ID
)

// Button is an action and what it acts on.
type Button struct {
	Action Action
	ID     store.ID
	N      int
	Arg    string
}

// Encode spells the button for a platform.
func (b Button) Encode() chat.ButtonID {
	var digits [20]byte // keeps the id off the heap, as a board spells it for every button
	return chat.ButtonID(string(b.Action) + ":" + string(strconv.AppendUint(digits[:0], uint64(b.ID), 10)) + ":" + strconv.Itoa(b.N) + ":" + b.Arg)
}

// Decode reads what Encode wrote. The action may be one that does not exist.
func Decode(id chat.ButtonID) (Button, bool) {
	id, _ = CutPass(id)
	parts := strings.SplitN(string(id), ":", 4)
	if len(parts) != 4 {
		return Button{}, false
	}
	subject, idErr := strconv.ParseUint(parts[1], 10, 63)
	n, nErr := strconv.Atoi(parts[2])
	return Button{Action(parts[0]), store.ID(subject), n, parts[3]}, idErr == nil && nErr == nil
}

// Leaderboard is a page of a leaderboard.
type Leaderboard struct {
	Game   store.GameID
	By     store.Order
	Season int
	From   store.Position
	Back   bool
}

const leaderboardArg = "%s %d %d %t"

// Button returns the button that shows the page.
func (l Leaderboard) Button() Button {
	return Button{Page, store.ID(l.From.Player), l.Season, fmt.Sprintf(leaderboardArg, l.Game, l.By, l.From.Score, l.Back)}
}

// Leaderboard reads the page of a Page button.
func (b Button) Leaderboard() (Leaderboard, bool) {
	page := Leaderboard{Season: b.N, From: store.Position{Player: store.PlayerNo(b.ID)}}
	var score int32
	_, err := fmt.Sscanf(b.Arg, leaderboardArg, &page.Game, &page.By, &score, &page.Back)
	page.From.Score = int(score)
	return page, err == nil && int(page.By) < len(store.Orders)
}

// VoidPlayer is the button that voids a person's results up to the latest. It
// carries any tombstone of theirs, which lists the numbers that they had before.
func VoidPlayer(player store.PlayerNo, tombstone *store.TombstoneKey, latest store.ID) Button {
	b := Button{Action: ConfirmVoidPlayer, ID: store.ID(player), N: int(latest)}
	if tombstone != nil {
		b.Arg = base64.RawURLEncoding.EncodeToString(tombstone[:])
	}
	return b
}

// Tombstone reads the tombstone key of a VoidPlayer button, or nil.
func (b Button) Tombstone() *store.TombstoneKey {
	key, err := base64.RawURLEncoding.DecodeString(b.Arg)
	if err != nil || len(key) != len(store.TombstoneKey{}) {
		return nil
	}
	return (*store.TombstoneKey)(key)
}
