// Package match runs the life of a match: its lobby, moves, clock and result.
//
// Everything here happens inside one store update. It returns facts and typed
// refusals, and marks which messages have fallen behind; it words and sends nothing.
package match

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/rules"
	"handplay/bot/txn"

	"handplay/games"
	"handplay/store"
)

// Referee referees one platform's matches.
type Referee struct {
	Games    games.Catalog
	Defaults rules.Defaults
	// Random is safe for concurrent use.
	Random      *rand.Rand
	Uptime      *Uptime
	Tournaments Tournaments

	// outbox is set by NewOutbox.
	outbox *outbox.Outbox
}

// Tournaments builds events out of the referee's matches.
type Tournaments interface {
	// Open makes an event's lobby, with the host, who is first, in it and the other players invited.
	Open(u *txn.Update, base store.Contest, wanted Proposal, players []*store.Player) error
	// CloseLobby begins an event whose time to gather is up, if it has the players.
	CloseLobby(u *txn.Update, event Contest) error
	// Find returns the event with an id, or nil.
	Find(r *txn.Reader, id store.ID) (Contest, error)
	// MatchEnded moves the match's event on.
	MatchEnded(u *txn.Update, m *Match) error
	// DecisionEnded tells a decision's schedule how it went.
	DecisionEnded(u *txn.Update, m *Match) error
	// Tick does what is due in an event that is under way.
	Tick(u *txn.Update, event Contest) error
}

// Contest is a match or an event: something with a board, that gathers players and is then played.
type Contest interface {
	outbox.Contest
	// Players lists those who have a part in it, and Named also those whom it only mentions.
	Players() []store.PlayerNo
	Named() []store.PlayerNo

	Host() store.PlayerNo
	// Participants lists those who are in or invited, the host among them.
	Participants() []Participant
	// Size gives the fewest and the most players.
	Size() (least, most int)
	// Scheduled reports whether it waits for a set time, even when it is full.
	Scheduled() bool
	// AddPlayer adds a player, or takes their acceptance.
	AddPlayer(u *txn.Update, player *store.Player) error
	// RemovePlayer takes a player out of the lobby, or out of an event that is under way.
	RemovePlayer(u *txn.Update, player store.PlayerNo) error
	// Begin starts play among those who are in.
	Begin(u *txn.Update) error
	// CallOff ends it with no result.
	CallOff(u *txn.Update, ending store.Ending) error
}

// Participant is someone who is in a contest, or invited to it.
type Participant struct {
	Player store.PlayerNo
	In     bool
}

// Find returns the match or event with an id, or nil.
func (ref *Referee) Find(r *txn.Reader, id store.ID) (Contest, error) {
	if kept, ok := r.Cached(id).(Contest); ok {
		return kept, nil
	}
	record, err := r.Store.Match(id)
	switch {
	case err != nil:
		return nil, err
	case record == nil:
		return ref.Tournaments.Find(r, id)
	}
	return ref.wrap(r, record), nil
}

// FindVisible is Find with the contest's players named. It refuses one that is gone, or
// that the actor may not know of: neither on their server, nor in their channel, nor one of their own.
func (ref *Referee) FindVisible(r *txn.Reader, actor people.Actor, id store.ID) (Contest, error) {
	contest, err := ref.Find(r, id)
	if contest == nil {
		return nil, cmp.Or[error](err, ErrGone)
	}
	v := contest.Base()
	if v.Guest && v.Server == actor.Server && v.Channel == actor.Channel {
		return contest, r.LoadNames(contest.Named()...)
	}
	players := contest.Players()
	if _, isMatch := contest.(*Match); !isMatch {
		// An event can have a thousand players, of whom only the actor need be named.
		me, err := people.Number(r, actor.User)
		if err := cmp.Or(err, r.LoadNames(append(contest.NamedPlayers(), me)...)); err != nil {
			return contest, err
		}
		players = slices.DeleteFunc(players, func(player store.PlayerNo) bool { return player != me })
	}
	if err := checkKnown(r, actor, v.Server, players); err != nil {
		return contest, err
	}
	return contest, r.LoadNames(v.Terms.Author)
}

// FindForUpdate is FindVisible for an update that acts on the contest, and saves it.
func (ref *Referee) FindForUpdate(u *txn.Update, actor people.Actor, id store.ID) (Contest, error) {
	contest, err := ref.Find(&u.Reader, id)
	if m, ok := contest.(*Match); ok && m.Event == 0 {
		// One read then serves for their names, and for any change to them. An event must be read before them.
		_, err = u.Players(m.Players()...)
	}
	if err != nil {
		return nil, err
	}
	if contest, err = ref.FindVisible(&u.Reader, actor, id); err == nil {
		u.Save(contest)
	}
	return contest, err
}

// ErrGone refuses an action on a contest that is no more, or that is not the actor's to know of.
var ErrGone = &refusal.Refusal{Code: refusal.AlreadyOver}

// Result reads a finished match that the actor may know of, and names its players.
func Result(r *txn.Reader, actor people.Actor, id store.ID) (*store.Result, error) {
	result, err := r.Store.Result(id)
	if result == nil {
		return nil, cmp.Or[error](err, ErrGone)
	}
	return result, checkKnown(r, actor, result.Server, result.Players)
}

func checkKnown(r *txn.Reader, actor people.Actor, server store.ServerKey, players []store.PlayerNo) error {
	if server.Platform != r.Platform {
		return ErrGone
	}
	if err := r.LoadNames(players...); err != nil {
		return err
	}
	if onTheirServer := server.ID != "" && server == actor.Server; !onTheirServer && actor.Among(r.Roster, players...) == 0 {
		return ErrGone
	}
	return nil
}
