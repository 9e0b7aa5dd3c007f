// Package refusal names the reasons why an input changes nothing. A refusal is
// a code and its arguments: package say words it, for the sender's eyes alone.
package refusal

import (
	"errors"

	"handplay/store"
)

// Code is a reason. One that takes no arguments is an error by itself, and is the id of its message in the catalogue.
type Code string

// Reasons that lie with the bot.
const (
	TryAgain      Code = "answer.try_again"
	Overloaded    Code = "answer.overloaded"
	Restarting    Code = "answer.restarting"
	TooLate       Code = "answer.too_late"
	UnknownButton Code = "answer.unknown_button"
	Unplayable    Code = "answer.unplayable"
)

// Reasons not to open or join something.
const (
	NeedsServer         Code = "answer.needs_server"
	NeedsPresence       Code = "needs_presence" // Address
	NeedsPlace          Code = "answer.needs_place"
	WrongChannel        Code = "wrong_channel" // Channels
	SelfChallenge       Code = "answer.self_challenge"
	BotChallenge        Code = "answer.bot_challenge"
	NotAMember          Code = "not_a_member"          // Name
	NotTakingChallenges Code = "not_taking_challenges" // Name
	AlreadyChallenged   Code = "already_challenged"    // Name, Contest
	CoolingOff          Code = "cooling_off"           // Name, Until
	TooManyBoards       Code = "too_many_boards"       // Limit
	TooManyOpen         Code = "too_many_open"         // Limit
	TooManyEvents       Code = "too_many_events"       // Limit
	TooManyPlayers      Code = "too_many_players"      // Limit
	TooFewPlayers       Code = "too_few_players"       // Limit, Count
	NoComputer          Code = "answer.no_computer"
	NoRematch           Code = "answer.no_rematch"
	NoInvitation        Code = "answer.no_invitation"
	NotInvited          Code = "answer.not_invited"
	PickFirst           Code = "decide.pick_first"
	AlreadyIn           Code = "answer.already_in"
	NotIn               Code = "answer.not_in"
	HostOnly            Code = "answer.host_only"
	HostCannotGo        Code = "answer.host_cannot_go"
	Full                Code = "answer.full"
	JoinOnBoard         Code = "answer.join_on_board"
	CannotJoin          Code = "answer.cannot_join"
	TournamentUnderWay  Code = "answer.tournament_under_way"
)

// Reasons not to take a move.
const (
	AlreadyOver    Code = "answer.already_over"
	AlreadyStarted Code = "answer.already_started"
	NotStarted     Code = "answer.not_started"
	NotPlaying     Code = "answer.not_playing"
	YouAreOut      Code = "answer.you_are_out"
	EarlierTurn    Code = "answer.earlier_turn"
	PracticeOnly   Code = "answer.practice_only"
	NoCoaching     Code = "answer.no_coaching"
)

// Reasons about people and their records.
const (
	TooLong        Code = "too_long" // Limit
	SelfBlock      Code = "answer.self_block"
	TooManyBlocked Code = "too_many_blocked" // Limit
	NothingStored  Code = "answer.nothing_stored"
	NoRecord       Code = "no_record"      // Name
	UnknownSeason  Code = "unknown_season" // Typed, Count
)

// Reasons for admins.
const (
	AdminsOnly     Code = "answer.admins_only"
	UnknownID      Code = "unknown_id" // Typed
	ListFull       Code = "list_full"  // Limit
	AlreadyVoid    Code = "admin.already_void"
	StillPlaying   Code = "admin.still_playing"
	VoidWhat       Code = "admin.void_what"
	SeasonEnded    Code = "admin.season_ended"
	Rebuilding     Code = "admin.rebuilding"
	ExportsBusy    Code = "admin.exports_busy"
	NotListed      Code = "admin.not_listed"
	LastChannel    Code = "admin.last_channel"
	NothingToReset Code = "admin.nothing_to_reset"
)

// Reasons of moderation.
const (
	ModeratorsOnly  Code = "moderation.moderators_only"
	OwnCase         Code = "moderation.own_case"
	YouAreBanned    Code = "moderation.you_are_banned"
	NotBanned       Code = "moderation.not_banned"
	NotAModerator   Code = "moderation.not_a_moderator"
	NamedByPlatform Code = "moderation.named_by_platform"
	CannotName      Code = "moderation.cannot_name"
)

func (c Code) Error() string { return "refused: " + string(c) }

// Refusal is a code with the arguments that its declaration lists.
type Refusal struct {
	Code         Code
	Limit, Count int
	// Name is a person's, and Typed is what the sender wrote.
	Name, Typed string
	// Address is where the bot can be added to a server, if there is such a place.
	Address  string
	Until    store.Time
	Contest  *store.Contest
	Channels []store.ChannelID
}

// Error leaves the arguments out, so that no log can quote them.
func (r *Refusal) Error() string { return r.Code.Error() }

// Unwrap lets errors.Is find the code.
func (r *Refusal) Unwrap() error { return r.Code }

// Past refuses what goes past a limit.
func (c Code) Past(limit int) error { return &Refusal{Code: c, Limit: limit} }

// About refuses something to do with a person.
func (c Code) About(name string) error { return &Refusal{Code: c, Name: name} }

// In returns the refusal that an error holds, if any.
func In(err error) (*Refusal, bool) {
	if full, ok := errors.AsType[*Refusal](err); ok {
		return full, true
	}
	if code, ok := errors.AsType[Code](err); ok {
		return &Refusal{Code: code}, true
	}
	return nil, false
}
