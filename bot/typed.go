package bot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
)

// typed takes a DM, which is a move unless it opens with a command.
func (c *call) typed(text chat.Text) error {
	if err := checkLength(text.Body); err != nil {
		return err
	}
	if err := c.resumeDMs(text); err != nil {
		return err
	}
	words := chat.Text{Body: strings.TrimPrefix(strings.TrimSpace(text.Body), "/"+string(chat.Hands)), Mentions: text.Mentions}
	command, mistake := chat.CommandLine{Root: chat.Hands, Text: words}.Parse(c.recognises)
	if mistake != nil || len(command.Users) > 0 && strings.HasPrefix(words.Body, chat.MentionMark) {
		return c.typedMove(text)
	}
	return c.command(command)
}

// typedMove plays a typed move in the one match that awaits the sender, or asks which they mean.
func (c *call) typedMove(typed chat.Text) error {
	if wish := c.voice.WishIn(typed.Body); wish != "" {
		return c.grant(wish)
	}
	c.moving = true
	player, mine, err := c.mine()
	if player == nil {
		return cmp.Or(err, refuse(c.voice.NoMatch()))
	}
	if err := cmp.Or(err, people.CheckNew(c.actor, player)); err != nil {
		return err
	}
	awaiting := slices.DeleteFunc(slices.Clone(mine), func(m referee.Mine) bool { return !m.Awaits(m.Seat) })
	if len(awaiting) == 0 {
		if taken, err := c.typedFirstPick(player, typed); taken {
			return err
		}
		if playing := stillIn(mine); len(playing) == 1 {
			return cmp.Or[error](playing[0].Load(), &referee.MoveRefusal{Mine: playing[0]})
		}
		return refuse(c.voice.NothingAwaits(c.listed(mine)))
	}
	choices, understood := c.listed(awaiting), false
	for i, m := range awaiting {
		choices[i].Move, err = readMove(m, c.cards(m.Match).Names(), typed)
		understood = understood || err == nil
	}
	switch m := awaiting[0]; {
	case !understood:
		return err
	case len(awaiting) == 1:
		if !m.ReachedBy(c.actor.Input.At) {
			c.courier.AwaitWrites(m)
		}
		return c.move(m.ID, referee.Move{Move: choices[0].Move, Turn: m.Turn, Typed: true})
	}
	// The input is recorded, so that a retry of it cannot land in whichever match is left.
	return c.change(
		func(u *records.Update) error { return people.OnceAs(u, c.actor, player.No) },
		func() chat.Card { return c.voice.WhichMatch(choices) })
}

func readMove(m referee.Mine, names []string, typed chat.Text) (games.Move, error) {
	// Two players can share a name, so a mention is first read as a seat, which a move gives last.
	var seats string
	text := typed.Expand(func(user chat.User) string {
		if seat := m.SeatOf(people.Actor{User: user}); seat != 0 {
			seats += " " + strconv.Itoa(int(seat))
			return " "
		}
		return " @" + user.Name + " "
	})
	move, err := m.View.Parse(m.Seat, text+seats, names)
	if err != nil && seats != "" {
		// The refusal quotes what was typed.
		_, asTyped := m.View.Parse(m.Seat, typed.String(), names)
		err = cmp.Or(asTyped, err)
	}
	if err != nil {
		return "", m.Refuse(err)
	}
	return move, nil
}

// grant does what a few plain words ask for, or offers its button.
func (c *call) grant(wish say.Wish) error {
	_, mine, err := c.mine()
	if err != nil {
		return err
	}
	playing := stillIn(mine)
	practice := slices.IndexFunc(playing, referee.Mine.IsPractice)
	switch {
	case wish == say.ToStop:
		c.tell(c.voice.OfferToStop(len(playing) > 0))
		return nil
	case wish == say.ToResign:
		return c.resign(chat.Command{})
	case wish == say.ToAnswer:
		return c.offerInvitation()
	case wish == say.ForHint && practice >= 0:
		return c.hint(button.Button{ID: playing[practice].ID})
	case wish == say.ForHint:
		return refusal.PracticeOnly
	case len(playing) == 1:
		return c.showRules(playing[0].Terms, playing[0].ID, 0, c.tell)
	}
	return c.rules(chat.Command{})
}

func (c *call) offerInvitation() error {
	var contest referee.Contest
	roster, err := c.read(func(r *records.Reader) (err error) {
		contest, err = c.referee.Invitation(r, c.actor)
		return err
	})
	if err == nil {
		v := contest.Place()
		c.tell(c.voice.OfferInvitation(v, c.games, contest.Host(), c.voice.People(v.Server.ID, roster)))
	}
	return err
}
