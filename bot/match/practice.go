package match

import (
	"slices"
	"time"

	"handplay/bot/chat"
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
func (ref *Referee) preparePractice(u *txn.Update, base *store.Contest, wanted Proposal, player *store.Player) error {
	// A DM is private already, and its messages last.
	base.InDM = wanted.Reach == chat.InBotDM
	base.PrivateBoards = !base.InDM
	terms := &base.Terms
	terms.DMs, terms.Hours, terms.Zone = false, "", ""
	if _, given := wanted.Changes[rules.Clock.Name]; !given {
		terms.Clock = practiceClock
	}
	open, err := ref.OpenMatches(&u.Reader, player)
	if err != nil {
		return err
	}
	for _, m := range open {
		m.noteAway(u)
		if m.Solo() {
			if m.PrivateBoards {
				m.Seats[0].FollowsDM = false // on Slack, the news would be a message of its own
			}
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

// Finished rebuilds a match from its result, loaded, to show how it ended.
func (ref *Referee) Finished(r *txn.Reader, result *store.Result) (*Match, error) {
	m := ref.wrap(r, &store.Match{
		Contest: store.Contest{ID: result.ID, Server: result.Server, Terms: result.Terms, Phase: store.Over, Ending: result.Ending},
		First:   result.First, Games: result.Games,
	})
	for i, player := range result.Players {
		m.Seats = append(m.Seats, store.Seat{Player: player, Place: result.Places[i]})
	}
	if err := m.Load(); err != nil {
		return nil, err
	}
	last := Transcripts(result)[len(result.Games)-1]
	state := m.Variant.Start(len(m.Seats), last.First)
	for _, ply := range last.Plies {
		next, err := state.Play(ply.Seat, ply.Move)
		if err != nil {
			break // someone resigned, which the moves do not record
		}
		state = next
	}
	m.setState(state)
	return m, nil //nolint:nilerr // an illegal move only ends the replay
}
