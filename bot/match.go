package bot

import (
	"errors"
	"fmt"
	"iter"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// match is a stored match and its game. The rest is filled in by load.
type match struct {
	*store.Match
	game    games.Game
	variant games.Variant
	state   games.State
	view    games.View
}

func (b *Bot) game(id store.GameID) (games.Game, error) {
	game, ok := b.games.Get(games.ID(id))
	if !ok {
		return nil, fmt.Errorf("the store names the game %q, which this build lacks", id)
	}
	return game, nil
}

func (b *Bot) wrap(record *store.Match) (fixture, error) {
	game, err := b.game(record.Terms.Game)
	if err != nil {
		return nil, err
	}
	return &match{Match: record, game: game}, nil
}

// load restores the game, which most bookkeeping can do without.
func (m *match) load() (err error) {
	if m.variant != nil {
		return nil
	}
	variant, err := m.game.Configure(games.Settings(m.Terms.GameRules))
	if err == nil && m.State != nil {
		if m.state, err = variant.Load(m.State); err == nil {
			m.view = m.state.View()
		}
	}
	if err != nil {
		// Flattened, so that it is not taken for a refusal of the input.
		return fmt.Errorf("loading match %d: %s", m.ID, err.Error())
	}
	m.variant = variant
	return nil
}

func (m *match) setState(state games.State) {
	m.state, m.view, m.State = state, state.View(), state.Save()
}

func (m *match) venue() *store.Venue { return &m.Venue }

func (m *match) players() []store.PlayerNo {
	players := make([]store.PlayerNo, len(m.Seats))
	for i, seat := range m.Seats {
		players[i] = seat.Player
	}
	return players
}

func (m *match) displays() iter.Seq2[slot, *store.Display] {
	return func(yield func(slot, *store.Display) bool) {
		more := yield(boardSlot, &m.Board) && yield(pingSlot, &m.Ping.Display)
		for i := 0; more && i < len(m.Seats); i++ {
			more = yield(slot(i+1), &m.Seats[i].DM)
		}
	}
}

func (m *match) stage(changes *store.Changes, drop bool) {
	if drop {
		changes.DropMatches = append(changes.DropMatches, m.ID)
	} else {
		changes.Matches = append(changes.Matches, m.Match)
	}
}

// public is the loaded match as a spectator may know it. Every card is made from this.
func (m *match) public(people say.People, now store.Time) say.Match {
	public := say.Match{
		Venue: &m.Venue, Seats: m.Seats, Game: m.game, View: m.view, Turn: m.Turn, Deadline: m.runsOut(now).Time(),
		InEvent: m.Event != 0, Rematch: m.RematchOf != 0, People: people,
		Winners: make([]games.Seat, len(m.Games)),
	}
	for i, game := range m.Games {
		public.Winners[i] = games.Seat(game.Winner)
	}
	if m.Previous != nil {
		if previous, err := m.variant.Load(m.Previous); err == nil {
			public.Previous = previous.View()
		}
	}
	return public
}

func (m *match) card(at slot, people say.People, now store.Time) (chat.Card, error) {
	voice := say.In(chat.Locale(m.Locale))
	if at == pingSlot {
		return voice.Ping(&m.Venue, m.game, people), nil
	}
	if err := m.load(); err != nil {
		return chat.Card{}, err
	}
	if at == boardSlot {
		return voice.Match(m.public(people, now)).Board(), nil
	}
	var pick games.Move
	if m.state != nil {
		pick, _ = m.state.Pick(games.Seat(at))
	}
	return voice.Match(m.public(people, now)).Personal(games.Seat(at), pick), nil
}

// seatOf returns a user's seat in a match whose players have been named, or zero.
func (r *reading) seatOf(user chat.User, m *match) games.Seat {
	return games.Seat(r.find(user, m.players()) + 1)
}

// explain puts names to the seats in a game's refusal.
func (r *reading) explain(m *match, err error) error {
	if reason, ok := errors.AsType[*games.Refusal](err); ok {
		return refuse(r.voice.Match(m.public(r.people, r.now)).Refused(reason))
	}
	return err
}

// seated returns a fixture as a loaded match, and the user's seat in it.
func (r *reading) seated(user chat.User, f fixture) (*match, games.Seat, error) {
	m, ok := f.(*match)
	if !ok {
		return nil, 0, no(say.UnknownButton)
	}
	seat := r.seatOf(user, m)
	if seat == 0 {
		return nil, 0, no(say.NotPlaying)
	}
	return m, seat, m.load()
}

// inPlay is seated, for a user who must still be playing.
func (r *reading) inPlay(user chat.User, f fixture) (*match, games.Seat, error) {
	m, seat, err := r.seated(user, f)
	if err != nil {
		return nil, 0, err
	}
	return m, seat, m.checkIn(seat)
}

// checkIn refuses a seat that has no part in play just now.
func (m *match) checkIn(seat games.Seat) error {
	switch {
	case m.Phase == store.Gathering:
		return no(say.NotStarted)
	case m.Phase == store.Over:
		return no(say.AlreadyOver)
	case !m.view.In(seat):
		return no(say.YouAreOut)
	}
	return nil
}

// inspect reads a match or event that the sender may know of.
func (c *call) inspect(id store.ID, read func(*reading, fixture) error) error {
	return c.read(c.platform, func(r *reading) error {
		f, err := r.fixture(id)
		if err != nil {
			return err
		}
		if visible, err := r.visible(&c.in, f); !visible {
			return firstOf(err, errGone)
		}
		return read(r, f)
	})
}

// presentFixture answers privately with a card about a match or event.
func (c *call) presentFixture(id store.ID, read func(*reading, fixture) (chat.Card, error)) error {
	var card chat.Card
	err := c.inspect(id, func(r *reading, f fixture) (err error) {
		card, err = read(r, f)
		return err
	})
	if err == nil {
		c.tell(card)
	}
	return err
}

// openMatches returns a player's unfinished matches, loaded and with their players named.
func (r *reading) openMatches(player *store.Player) ([]say.Mine, error) {
	if player == nil {
		return nil, nil
	}
	var mine []say.Mine
	for _, id := range player.Open {
		f, err := r.fixture(id)
		m, ok := f.(*match)
		if err != nil {
			return nil, err
		} else if !ok {
			continue
		}
		if err := errors.Join(m.load(), r.name(m.players()...)); err != nil {
			return nil, err
		}
		mine = append(mine, say.Mine{Match: m.public(r.people, r.now), Seat: r.seatOf(chat.User{ID: chat.UserID(player.User)}, m), Opened: m.TurnOpened})
	}
	return mine, nil
}
