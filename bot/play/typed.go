package play

import (
	"cmp"
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/pages"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
)

// Typed plays a typed move in the one match that awaits the sender, or asks which they mean.
func Typed(c *call.Call, typed chat.Text) error {
	if wish := c.Voice.WishIn(typed.Body); wish != "" {
		return grant(c, wish)
	}
	c.Moving = true
	player, mine, err := mine(c)
	if player == nil {
		return cmp.Or(err, call.Refuse(c.Voice.NoMatch()))
	}
	if err := cmp.Or(err, people.CheckNew(c.Actor, player)); err != nil {
		return err
	}
	awaiting, err := awaitingMove(c, player, mine, typed)
	if err != nil {
		return err
	}
	if len(awaiting) == 0 {
		if playing := stillIn(mine); len(playing) == 1 {
			return cmp.Or[error](playing[0].Load(), &referee.MoveRefusal{Mine: playing[0]})
		}
		return call.Refuse(c.Voice.NothingAwaits(c.Listed(mine)))
	}
	choices, understood := c.Listed(awaiting), false
	for i, m := range awaiting {
		choices[i].Move, err = readMove(c, m, typed)
		understood = understood || err == nil
	}
	switch m := awaiting[0]; {
	case !understood:
		return err
	case len(awaiting) == 1:
		if !m.ReachedBy(c.Actor.Input.At) {
			c.Courier.AwaitWrites(m)
		}
		return makeMove(c, m.ID, referee.Move{Move: choices[0].Move, Turn: m.Turn, Typed: true})
	}
	// The input is recorded, so that a retry of it cannot land in whichever match is left.
	return c.Change(
		func(u *records.Update) error { return people.OnceAs(u, c.Actor, player.No) },
		func() chat.Card { return c.Voice.WhichMatch(choices) })
}

func readMove(c *call.Call, m referee.Mine, typed chat.Text) (games.Move, error) {
	cards := c.Cards(m.Match)
	parse := func(view games.View, seat games.Seat, text string) (games.Move, error) {
		return call.Understand(c, chat.Locale(m.Locale), string(m.Terms.Game), text, cards.Names(), func(text string, names []string) (games.Move, error) {
			return view.Parse(seat, text, names)
		})
	}
	if _, deciding := referee.Deciding(m.Match); deciding {
		return parse(m.Opening().View(), 1, typed.String())
	}
	if move := cards.MoveLabelled(m.Seat, typed.Body); move != "" && len(typed.Mentions) == 0 {
		return move, nil
	}
	// Two players can share a name, so a mention is first read as a seat, which a move gives last.
	var seats string
	text := typed.Expand(func(user chat.User) string {
		if seat := m.SeatOf(people.Actor{User: user}); seat != 0 {
			seats += " " + strconv.Itoa(int(seat))
			return " "
		}
		return " @" + user.Name + " "
	})
	move, err := parse(m.View, m.Seat, text+seats)
	if err != nil && seats != "" {
		// The refusal quotes what was typed.
		_, asTyped := parse(m.View, m.Seat, typed.String())
		err = cmp.Or(asTyped, err)
	}
	if err != nil {
		return "", m.Refuse(err)
	}
	return move, nil
}

// grant does what a few plain words ask for, or offers its button.
func grant(c *call.Call, wish say.Wish) error {
	_, mine, err := mine(c)
	if err != nil {
		return err
	}
	playing := stillIn(mine)
	practice := slices.IndexFunc(playing, referee.Mine.IsPractice)
	switch {
	case wish == say.ToStop:
		c.Tell(c.Voice.OfferToStop(len(playing) > 0))
		return nil
	case wish == say.ToResign:
		return Resign(c, chat.Command{})
	case wish == say.ToAnswer:
		return offerInvitation(c)
	case wish == say.ForHint && practice >= 0:
		return Hint(c, button.Button{ID: playing[practice].ID})
	case wish == say.ForHint:
		return refusal.PracticeOnly
	case len(playing) == 1:
		return pages.ShowRules(c, playing[0].Terms, playing[0].ID, 0, c.Tell)
	}
	return pages.Rules(c, chat.Command{})
}

func offerInvitation(c *call.Call) error {
	var contest referee.Contest
	roster, err := c.Read(func(r *records.Reader) (err error) {
		contest, err = c.Referee.Invitation(r, c.Actor)
		return err
	})
	if m, deciding := referee.Deciding(contest); deciding && err == nil {
		return OpenMatch(c, button.Button{ID: m.ID}) // a pick is its only Accept
	}
	if err == nil {
		v := contest.Place()
		c.Tell(c.Voice.OfferInvitation(v, c.Games, contest.Host(), c.Voice.People(v.Server.ID, roster)))
	}
	return err
}
