package match

import (
	"errors"
	"slices"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// UnsolvedError stops an update that needs a game solved, which must not be done
// inside a transaction. The caller asks it for its Coach, and tries again.
type UnsolvedError struct{ games.Solvable }

func (*UnsolvedError) Error() string { return "the game is not solved yet" }

// computerMoves plays every move that the match awaits from the computer. It
// picks as a round opens, before any person has, and from a spectator's view.
func (m *Match) computerMoves(u *txn.Update) error {
	for m.Phase == store.Playing {
		awaited := m.View.Awaited()
		index := slices.IndexFunc(awaited, func(seat games.Seat) bool { return m.Seats[seat-1].Player == 0 })
		if index < 0 {
			return nil
		}
		coach, err := m.coach()
		if err != nil {
			return err
		}
		known, err := m.memories(u)
		if err != nil {
			return err
		}
		seat := awaited[index]
		move := coach.Choose(m.View, seat, games.Level(m.Terms.Level), known, m.ref.Random)
		next, err := m.state.Play(seat, move)
		if err != nil {
			return errors.New("the computer chose a move that the game refused")
		}
		if err := m.played(u, seat, move, next); err != nil {
			return err
		}
	}
	return nil
}

func (m *Match) coach() (games.Coach, error) {
	solvable, ok := m.Variant.(games.Solvable)
	if !ok {
		return nil, refusal.NoComputer
	}
	coach, solved := solvable.Solved()
	if !solved {
		return nil, &UnsolvedError{solvable}
	}
	return coach, nil
}

// peopleIn lists the seats of the people who are still playing in a view.
func (m *Match) peopleIn(view games.View) (seats []games.Seat) {
	for i, seat := range m.Seats {
		if seat.Player != 0 && view.In(games.Seat(i+1)) {
			seats = append(seats, games.Seat(i+1))
		}
	}
	return seats
}

// memories returns what the computer has learnt of its opponents.
func (m *Match) memories(u *txn.Update) (map[games.Seat]games.Memory, error) {
	if !m.Game.Info().Secret {
		return nil, nil
	}
	known := map[games.Seat]games.Memory{}
	for _, seat := range m.peopleIn(m.View) {
		progress, err := u.Progress(m.Seats[seat-1].Player, m.Terms.Game)
		if err != nil {
			return nil, err
		}
		known[seat] = progress.Memory
	}
	return known, nil
}

// teachComputer shows any computer that played it the round that has just been revealed.
// It learns round by round, so it loses nothing if the match is never finished.
func (m *Match) teachComputer(u *txn.Update, before games.View) error {
	var computer games.Seat
	for i, seat := range m.Seats {
		if seat.Player == 0 && before.In(games.Seat(i+1)) {
			computer = games.Seat(i + 1)
		}
	}
	if computer == 0 || !m.Game.Info().Secret {
		return nil
	}
	coach, err := m.coach()
	if err != nil {
		return err
	}
	for _, seat := range m.peopleIn(before) {
		player := m.Seats[seat-1].Player
		progress, err := u.Progress(player, m.Terms.Game)
		if err != nil {
			return err
		}
		progress.Memory = coach.Learn(progress.Memory, before, m.View, seat, computer)
		if err := u.SaveProgress(player, m.Terms.Game, progress); err != nil {
			return err
		}
	}
	return nil
}

// IsPractice reports whether one person plays the computer.
func (m *Match) IsPractice() bool { return len(m.Seats) == 2 && m.Seats[1].Player == 0 }

// CheckHint refuses a hint outside practice, or one that would help in a match that counts.
func (m PlayerMatch) CheckHint(r *txn.Reader) error {
	if err := m.CheckCanMove(); err != nil {
		return err
	}
	if !m.IsPractice() {
		return refusal.PracticeOnly
	}
	return m.ref.checkNothingAtStake(r, m.Host(), m.Terms.Game, r.Now)
}

// checkUncoached refuses to show perfect play in an open position, which could be copied from a match that counts.
func (m *Match) checkUncoached(r *txn.Reader) error {
	level := games.Level(m.Terms.Level)
	if !m.IsPractice() || m.Game.Info().Secret || level != games.Perfect && !level.IsStrongest() {
		return nil
	}
	return m.ref.checkNothingAtStake(r, m.Host(), m.Terms.Game, r.Now)
}

// CheckReview refuses to review a match that could have been played to mirror one that still counts.
func (ref *Referee) CheckReview(r *txn.Reader, actor people.Actor, result *store.Result) error {
	if len(result.Players) != 2 {
		return nil // it has no coach
	}
	player, err := people.Number(r, actor.User)
	if player == 0 {
		return err
	}
	return ref.checkNothingAtStake(r, player, result.Terms.Game, result.At-1)
}

// checkNothingAtStake refuses a player who is in a rated or event match of a game, opened by the given time.
func (ref *Referee) checkNothingAtStake(r *txn.Reader, player store.PlayerNo, game store.GameID, openedBy store.Time) error {
	players, err := r.Store.Players(player)
	if err != nil {
		return err
	}
	mine, err := ref.OpenMatches(r, players[0])
	for _, m := range mine {
		if m.atStake() && m.Terms.Game == game && m.Opened <= openedBy {
			return refusal.NoCoaching
		}
	}
	return err
}

// CheckPuzzle refuses a player who is in a rated or event match in which a puzzle's positions could come up.
func (ref *Referee) CheckPuzzle(r *txn.Reader, player *store.Player, puzzle games.Judge) error {
	mine, err := ref.OpenMatches(r, player)
	if slices.ContainsFunc(mine, func(m PlayerMatch) bool { return m.atStake() && puzzle.BearsOn(m.Variant) }) {
		return refusal.NoCoaching
	}
	return err
}

func (m *Match) atStake() bool {
	return m.Phase == store.Playing && (m.Terms.Unrated == 0 || m.Event != 0)
}
