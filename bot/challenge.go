package bot

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/house"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

func (c *call) propose(command chat.Command) (referee.Proposal, error) {
	game, err := c.gameOf(command)
	if err != nil {
		return referee.Proposal{}, err
	}
	changes, err := games.ParseSettings(house.RulesFor(game), command.Arg(chat.OptRules))
	return referee.Proposal{Game: game, Changes: changes}, inField(string(chat.OptRules), c.games.Redirect(err))
}

func (c *call) challenge(command chat.Command) error {
	wanted, err := c.propose(command)
	if err != nil {
		return err
	}
	if err := c.invite(&wanted, command.Users, max(wanted.Game.Info().MaxPlayers, bracket.MaxPlayers(store.Hill))); err != nil {
		return err
	}
	if len(wanted.Opponents) >= wanted.Game.Info().MaxPlayers {
		wanted.Format = store.Hill
	}
	return c.open(wanted)
}

// invite adds the people whom a command names to a proposal for at most so many players.
func (c *call) invite(wanted *referee.Proposal, named []chat.User, most int) error {
	for _, user := range named {
		switch {
		case user.Self:
			return refuse(c.voice.OfferPractice(wanted.Game))
		case user.Bot:
			return refusal.BotChallenge
		case user.ID == c.in.User.ID:
			return refusal.SelfChallenge
		case user.Absent:
			return refusal.NotAMember.About(people.NameOf(user))
		case !slices.ContainsFunc(wanted.Opponents, func(earlier chat.User) bool { return earlier.ID == user.ID }):
			wanted.Opponents = append(wanted.Opponents, user)
		}
	}
	if len(wanted.Opponents) >= most {
		return refusal.TooManyPlayers.Past(most)
	}
	return nil
}

func (c *call) practice(command chat.Command) error {
	wanted, err := c.propose(command)
	if err != nil {
		return err
	}
	wanted.Computers, wanted.Level = 1, cmp.Or(games.Level(command.Arg(chat.OptLevel)), games.Normal)
	return c.open(wanted)
}

func (c *call) hill(command chat.Command) error { return c.openEvent(command, store.Hill) }

func (c *call) tournament(command chat.Command) error {
	return c.openEvent(command, cmp.Or(store.Format(command.Arg(chat.OptFormat)), store.Knockout))
}

func (c *call) openEvent(command chat.Command, format store.Format) error {
	wanted, err := c.propose(command)
	if err != nil {
		return err
	}
	wanted.Format = format
	return c.open(wanted)
}

func (c *call) rematch(pressed button.Button) error {
	result, roster, err := c.result(pressed.ID)
	if err != nil {
		return err
	}
	game, known := c.games.Get(games.ID(result.Terms.Game))
	me := c.actor.Among(roster, result.Players...)
	switch {
	case me == 0 || result.Server != c.actor.Server:
		return refusal.NotPlaying
	case !known:
		return refusal.Unplayable
	}
	wanted := referee.Proposal{Game: game, Changes: house.ChangesFor(result.Terms), Level: games.Level(result.Terms.Level), Rematch: result}
	for _, player := range result.Players {
		switch identity := roster[player]; {
		case player == 0:
			wanted.Computers++
		case identity == nil:
			return refusal.NoRematch
		case player != me:
			wanted.Opponents = append(wanted.Opponents, chat.User{ID: chat.UserID(identity.User)})
		}
	}
	return c.open(wanted)
}

// open commits a proposal, and answers with its board. Where that cannot be, it answers privately and posts the board.
func (c *call) open(wanted referee.Proposal) error {
	boards, sender, now := &c.bot.intake.boards, string(c.in.User.ID), c.bot.config.Now()
	counted := !c.in.Direct() && !c.platform.Traits().Unthrottled
	switch {
	case !wanted.Solo() && c.in.Direct():
		return refusal.NeedsServer
	case wanted.Format != "" && c.in.Reach == chat.AsGuest:
		return c.needsPresence()
	case c.in.Barrier != nil:
		return refuse(c.voice.CannotPost(c.in.Barrier))
	case counted && !boards.Allow(sender, now):
		return refusal.TooManyBoards.Past(boardsAMinute)
	}
	wanted.Channel, wanted.Parent = store.ChannelID(c.in.Channel), store.ChannelID(c.in.Parent)
	wanted.Reach, wanted.Locale = c.in.Reach, cmp.Or(c.in.ServerLocale, c.in.Locale)
	var opened referee.Opened
	var contest referee.Contest
	claims, err := c.commit(func(u *records.Update) (err error) {
		if opened, err = c.referee.Open(u, c.actor, wanted); err == nil {
			contest, err = c.referee.Look(&u.Reader, c.actor, opened.ID)
		}
		return err
	})
	// The board was counted first, or several that are asked for at once would each find room.
	if _, refused := c.reasonFor(err); counted && (refused || opened.Offered) {
		boards.Refund(sender, now)
	}
	if reason, _ := refusal.In(err); errors.Is(err, refusal.WrongChannel) {
		if left, err := c.servers.DropDeleted(c.actor.Server, reason.Channels); err != nil {
			return err
		} else if len(left) < len(reason.Channels) {
			return c.open(wanted)
		}
	}
	switch {
	case err != nil:
		return err
	case opened.Offered:
		return inLobby(referee.Accept)(c, button.Button{ID: opened.ID})
	}
	c.turn.Leave()
	claims, announced, err := c.courier.Announce(&c.in, contest, claims)
	if barrier, barred := errors.AsType[*chat.Barrier](err); barred {
		return refuse(c.voice.CannotPost(barrier))
	} else if err != nil {
		return err
	}
	if !announced {
		// The board is answer enough, except in a form, which stays open to tell of a board that is refused.
		if _, inForm := c.in.Action.(chat.Submission); inForm {
			c.tell(c.voice.Sentence(say.ChallengeOpened))
		} else {
			c.acknowledge()
		}
		c.courier.Watch(delivery.Target{ID: opened.ID}, c.explainMissingBoard)
	}
	c.courier.Deliver(claims)
	for _, job := range opened.Invitations {
		c.startJob(job)
	}
	return nil
}

func (c *call) explainMissingBoard(err error) {
	if barrier, ok := errors.AsType[*chat.Barrier](err); ok {
		c.tell(c.voice.CannotPost(barrier))
	} else {
		c.tell(c.voice.Sentence(say.BoardDelayed))
	}
}
