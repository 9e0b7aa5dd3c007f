package match

import (
	"math/rand/v2"
	"slices"
	"time"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// openDecision is the usual clock of a decision that names nobody.
const openDecision = time.Minute

// Deciding returns a contest as a decision that is still taking first picks, if it is one.
func Deciding(contest Contest) (*Match, bool) {
	m, ok := contest.(*Match)
	return m, ok && m.Decides && m.Phase == store.Gathering
}

func (m *Match) openToPicks() {
	m.Decides, m.Terms.Invite = true, m.Terms.Clock
	m.Deadline = m.Opened.Add(m.Terms.Invite)
}

// Opening is a loaded decision's game before any pick, which has the moves to offer.
func (m *Match) Opening() games.State { return m.Variant.Start(2, 1) }

// HasPicked reports whether a player has made a decision's first pick.
func (m *Match) HasPicked(player store.PlayerNo) bool { return m.FirstPicks[player] != "" }

// FirstPick joins the actor to a decision. A pick is final, so it returns any that they had made before.
func (m *Match) FirstPick(u *txn.Update, actor people.Actor, move games.Move) (earlier games.Move, err error) {
	if err := m.Load(); err != nil {
		return "", err
	}
	if _, err := m.Opening().Play(1, move); err != nil {
		return "", refusal.UnknownButton
	}
	me, listed := ParticipantOf(u.Roster, actor, m)
	switch {
	case m.HasPicked(me.Player):
		return games.Move(m.FirstPicks[me.Player]), nil
	case !listed:
		err = Enter(u, actor, m)
	case !me.In:
		err = accept(u, actor, m, me.Player)
	}
	if err != nil {
		return "", err
	}
	if m.FirstPicks == nil {
		m.FirstPicks = map[store.PlayerNo]string{}
	}
	m.FirstPicks[actor.Among(u.Roster, m.Players()...)] = string(move)
	m.Interrupted = false
	m.TouchBoard()
	return "", startIfReady(u, m)
}

// readyToThrow reports whether everyone who could still pick has.
func (m *Match) readyToThrow() bool {
	_, most := m.Size()
	return (!m.Lobby || len(m.Seats) == most) && !slices.ContainsFunc(m.Players(), func(player store.PlayerNo) bool { return !m.HasPicked(player) })
}

// throw begins a decision among those who have picked, and plays their picks.
func (m *Match) throw(u *txn.Update) error {
	picks := m.FirstPicks
	// Whoever asks must risk losing. On a schedule, they may be away like anyone else.
	if !m.HasPicked(m.Host()) && m.Schedule == 0 {
		return m.CallOff(u, store.Cancelled)
	}
	m.Absent = slices.DeleteFunc(m.Players(), m.HasPicked)
	if len(picks) < 2 {
		return m.CallOff(u, store.Undecided)
	}
	for _, player := range m.Absent {
		if err := m.RemovePlayer(u, player); err != nil {
			return err
		}
	}
	m.FirstPicks = nil
	if err := m.begin(u, 0); err != nil {
		return err
	}
	for i, player := range m.Players() {
		if err := m.playFor(u, games.Seat(i+1), games.Move(picks[player])); err != nil {
			return err
		}
	}
	return m.breakTie(u)
}

// breakTie throws at random for those who are level, until one has lost. People
// tap once and look away, so asking them again would hand the loss to whoever did.
func (m *Match) breakTie(u *txn.Update) error {
	random := rand.New(rand.NewPCG(m.ref.Random.Uint64(), uint64(m.ID)))
	for m.Phase == store.Playing {
		seat := m.View.Awaited()[0]
		legal := m.View.Legal(seat)
		if err := m.playFor(u, seat, legal[random.IntN(len(legal))]); err != nil {
			return err
		}
	}
	return nil
}

func (m *Match) playFor(u *txn.Update, seat games.Seat, move games.Move) error {
	next, err := m.state.Play(seat, move)
	if err != nil {
		return err
	}
	return m.played(u, seat, move, next)
}

// Throws lists who threw what in each throw of a loaded decision that is over.
func (m *Match) Throws() (throws [][]games.Ply) {
	if m.Phase != store.Over || m.View == nil {
		return nil
	}
	state := m.Variant.Start(len(m.Seats), 1)
	var throw []games.Ply
	for _, stored := range m.Games[0].Plies {
		ply := games.Ply{Seat: games.Seat(stored.Seat), Move: games.Move(stored.Move)}
		next, err := state.Play(ply.Seat, ply.Move)
		if err != nil {
			break // someone resigned, which the moves do not record
		}
		throw = append(throw, ply)
		if next.View().Turn() != state.View().Turn() {
			throws, throw = append(throws, throw), nil
		}
		state = next
	}
	return throws
}

// AwaitsMove reports whether a loaded match that the player has joined is waiting for them.
func (m PlayerMatch) AwaitsMove() bool {
	if _, deciding := Deciding(m.Match); deciding {
		return m.Variant != nil && !m.HasPicked(m.Seats[m.Seat-1].Player)
	}
	return m.Awaits(m.Seat)
}

// awaitedDecisions returns the decisions that await a player's first pick, loaded and with their players named.
func (ref *Referee) awaitedDecisions(r *txn.Reader, player *store.Player) (awaited []PlayerMatch, err error) {
	ids := slices.Concat(player.Open, player.Listed)
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		contest, err := ref.Find(r, id)
		if m, ok := Deciding(contest); ok && !m.HasPicked(player.No) {
			if seat := slices.Index(m.Players(), player.No); seat >= 0 && m.Load() == nil {
				awaited = append(awaited, PlayerMatch{m, games.Seat(seat + 1)})
				err = r.LoadNames(m.Players()...)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return awaited, nil
}

// ListedMatches is OpenMatches, after any decisions that a first pick of the player's would join.
func (ref *Referee) ListedMatches(r *txn.Reader, player *store.Player) ([]PlayerMatch, error) {
	mine, err := ref.OpenMatches(r, player)
	if player == nil || err != nil {
		return nil, err
	}
	asked, err := ref.awaitedDecisions(r, player)
	return append(slices.DeleteFunc(asked, func(m PlayerMatch) bool { return slices.Contains(player.Open, m.ID) }), mine...), err
}
