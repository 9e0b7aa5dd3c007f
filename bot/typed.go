package bot

import (
	"errors"
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

func (c *call) play(command chat.Command) error {
	if move, ok := command.Args[chat.OptMove]; ok {
		return c.typedMove(move)
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		mine, err := r.matchesOf(c.in.User)
		return c.voice().OpenMatches(mine), err
	})
}

func (r *reading) matchesOf(user chat.User) ([]say.Mine, error) {
	player, err := r.account(user)
	if err != nil {
		return nil, err
	}
	return r.openMatches(player)
}

// typedMove plays a typed move in the one match that awaits the sender, or asks which they mean.
func (c *call) typedMove(typed chat.Text) error {
	var awaiting []say.Mine
	err := c.read(c.platform, func(r *reading) (err error) {
		awaiting, err = r.awaiting(&c.in, typed)
		return err
	})
	if err != nil {
		return err
	}
	if len(awaiting) > 1 {
		// The input is recorded, so that a retry of it cannot land in whichever match is left.
		return c.change(func(u *update) (chat.Card, error) {
			_, err := u.sender()
			return c.voice().WhichMatch(awaiting), err
		})
	}
	m := awaiting[0]
	return c.move(button.Button{Action: button.Pick, ID: m.Venue.ID, N: m.Turn, Arg: string(m.Move)})
}

// awaiting returns the matches that await the sender, with the move as each
// reads it. It refuses a move that none of them can take.
func (r *reading) awaiting(in *chat.Input, typed chat.Text) ([]say.Mine, error) {
	player, err := r.account(in.User)
	if player == nil {
		return nil, firstOf(err, refuse(r.voice.NoMatch()))
	}
	if err := checkNew(player, in); err != nil {
		return nil, err
	}
	mine, err := r.openMatches(player)
	if err != nil {
		return nil, err
	}
	awaiting := slices.DeleteFunc(slices.Clone(mine), func(m say.Mine) bool { return !m.Awaited() })
	if len(awaiting) == 0 {
		return nil, r.nothingAwaits(mine)
	}
	var reasons []error
	for i, m := range awaiting {
		move, err := r.readMove(m, typed)
		if err == nil && store.TimeOf(in.Time) < m.Opened {
			move, err = "", no(say.TypedTooEarly)
		}
		if awaiting[i].Move = move; err != nil {
			reasons = append(reasons, err)
		}
	}
	if len(reasons) == len(awaiting) {
		return nil, reasons[len(reasons)-1]
	}
	return awaiting, nil
}

func (r *reading) readMove(m say.Mine, typed chat.Text) (games.Move, error) {
	// Two players can share a name, so a mention is first read as a seat, which a move gives last.
	var seats string
	text := typed.Expand(func(user chat.User) string {
		for i, seat := range m.Seats {
			if r.find(user, []store.PlayerNo{seat.Player}) == 0 {
				seats += " " + strconv.Itoa(i+1)
				return " "
			}
		}
		return " @" + user.Name + " "
	})
	cards := r.voice.Match(m.Match)
	move, err := m.View.Parse(m.Seat, text+seats, cards.Names())
	if err != nil && seats != "" {
		// The refusal quotes what was typed.
		_, asTyped := m.View.Parse(m.Seat, typed.String(), cards.Names())
		err = firstOf(asTyped, err)
	}
	if reason, ok := errors.AsType[*games.Refusal](err); ok {
		return "", refuse(cards.Refused(reason))
	}
	return move, err
}

func stillIn(mine []say.Mine) []say.Mine {
	return slices.DeleteFunc(slices.Clone(mine), func(m say.Mine) bool { return m.View == nil || !m.View.In(m.Seat) })
}

func (r *reading) nothingAwaits(mine []say.Mine) error {
	playing := stillIn(mine)
	if len(playing) != 1 {
		return refuse(r.voice.NothingAwaits(mine))
	}
	f, err := r.fixture(playing[0].Venue.ID)
	if err != nil {
		return err
	}
	m := f.(*match)
	if err := m.load(); err != nil {
		return err
	}
	return r.notAwaited(m, playing[0].Seat)
}

// openMatch shows a player their own view of a match, with its buttons.
func (c *call) openMatch(pressed button.Button) error {
	return c.presentFixture(pressed.ID, func(r *reading, f fixture) (chat.Card, error) {
		m, seat, err := r.seated(c.in.User, f)
		if err != nil {
			return chat.Card{}, err
		}
		return m.card(slot(seat), r.people, r.now)
	})
}

func (c *call) resign(chat.Command) error {
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		mine, err := r.matchesOf(c.in.User)
		switch playing := stillIn(mine); len(playing) {
		case 0:
			return c.voice().NothingAwaits(mine), err
		case 1:
			return c.voice().Match(playing[0].Match).ConfirmResign(playing[0].Seat), nil
		default:
			return c.voice().WhichToResign(playing), nil
		}
	})
}

func (c *call) askToResign(pressed button.Button) error {
	return c.presentFixture(pressed.ID, func(r *reading, f fixture) (chat.Card, error) {
		m, seat, err := r.inPlay(c.in.User, f)
		if err != nil {
			return chat.Card{}, err
		}
		return c.voice().Match(m.public(r.people, r.now)).ConfirmResign(seat), nil
	})
}

func (c *call) confirmResign(pressed button.Button) error {
	return c.act(pressed.ID, func(u *update, f fixture) (outcome, error) {
		m, seat, err := u.inPlay(u.in.User, f)
		if err != nil {
			return outcome{}, err
		}
		return outcome{card: c.voice().Sentence(say.YouResigned)}, u.withdraw(m, seat)
	})
}
