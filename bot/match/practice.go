package match

import (
	"slices"
	"time"

	"handplay/bot/refusal"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/store"
)

// practiceClock is long, as nobody is kept waiting by someone who plays the computer.
const practiceClock = 24 * time.Hour

// Solo reports whether one person is playing, with nobody but the computer.
func (m *Match) Solo() bool {
	return m.Phase != store.Gathering && len(m.Seats) > 1 && !slices.ContainsFunc(m.Seats[1:], func(seat store.Seat) bool { return seat.Player != 0 })
}

// preparePractice gives a new practice its terms, and ends the player's last one.
func (ref *Referee) preparePractice(u *txn.Update, terms *store.Terms, wanted Proposal, player *store.Player) error {
	terms.DMs, terms.Hours, terms.Zone = false, "", ""
	if _, given := wanted.Changes[rules.Clock.Name]; !given {
		terms.Clock = practiceClock
	}
	open, err := ref.OpenMatches(&u.Reader, player)
	if err != nil {
		return err
	}
	for _, m := range open {
		if m.Solo() {
			if err := m.CallOff(u, store.Cancelled); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkRoom refuses a player who is in too many matches with other people.
func (ref *Referee) checkRoom(r *txn.Reader, player *store.Player) error {
	if len(player.Open) < MaxOpen {
		return nil
	}
	open, err := ref.OpenMatches(r, player)
	if len(slices.DeleteFunc(open, PlayerMatch.Solo)) >= MaxOpen {
		return refusal.TooManyOpen.Past(MaxOpen)
	}
	return err
}
