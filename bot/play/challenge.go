package play

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/call"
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

func propose(c *call.Call, command chat.Command, rulesFor func(games.Game) []games.Rule) (referee.Proposal, error) {
	game, err := c.GameOf(command)
	if err != nil {
		return referee.Proposal{}, err
	}
	changes, err := games.ParseSettings(rulesFor(game), command.Arg(chat.OptRules))
	return referee.Proposal{Game: game, Changes: changes}, call.InField(string(chat.OptRules), c.Games.Redirect(err))
}

func Challenge(c *call.Call, command chat.Command) error {
	wanted, err := propose(c, command, house.RulesFor)
	if err != nil {
		return err
	}
	if err := invite(c, &wanted, command.Users, max(wanted.Game.Info().MaxPlayers, bracket.MaxPlayers(store.Hill))); err != nil {
		return err
	}
	if len(wanted.Opponents) >= wanted.Game.Info().MaxPlayers {
		wanted.Format = store.Hill
	}
	return open(c, wanted)
}

// invite adds the people whom a command names to a proposal for at most so many players.
func invite(c *call.Call, wanted *referee.Proposal, named []chat.User, most int) error {
	for _, user := range named {
		switch {
		case user.Self:
			return call.Refuse(c.Voice.OfferPractice(wanted.Game))
		case user.Bot:
			return refusal.BotChallenge
		case user.ID == c.In.User.ID:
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

func Practice(c *call.Call, command chat.Command) error {
	wanted, err := propose(c, command, house.RulesFor)
	if err != nil {
		return err
	}
	wanted.Computers, wanted.Level = 1, cmp.Or(games.Level(command.Arg(chat.OptLevel)), games.Normal)
	return open(c, wanted)
}

func Rematch(c *call.Call, pressed button.Button) error {
	result, roster, err := result(c, pressed.ID)
	if err != nil {
		return err
	}
	game, known := c.Games.Get(games.ID(result.Terms.Game))
	me := c.Actor.Among(roster, result.Players...)
	switch {
	case me == 0 || result.Server != c.Actor.Server:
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
	return open(c, wanted)
}

// open commits a proposal, and answers with its board. Where that cannot be, it answers privately and posts the board.
func open(c *call.Call, wanted referee.Proposal) error {
	boards, sender, now := &c.Boards, string(c.In.User.ID), c.Book.Clock()
	counted := !c.In.Direct() && !c.Platform.Traits().Unthrottled
	switch {
	case !wanted.Solo() && c.In.Direct():
		return refusal.NeedsServer
	case wanted.Format != "" && c.In.Reach == chat.AsGuest:
		return c.NeedsPresence()
	case c.In.Barrier != nil:
		return call.Refuse(c.Voice.CannotPost(c.In.Barrier))
	case counted && !boards.Allow(sender, now):
		return refusal.TooManyBoards.Past(boards.Most)
	}
	wanted.Channel, wanted.Parent = store.ChannelID(c.In.Channel), store.ChannelID(c.In.Parent)
	wanted.Reach, wanted.Locale = c.In.Reach, c.SharedLocale()
	var opened referee.Opened
	var contest referee.Contest
	claims, err := c.Commit(func(u *records.Update) (err error) {
		if opened, err = c.Referee.Open(u, c.Actor, wanted); err == nil {
			contest, err = c.Referee.Look(&u.Reader, c.Actor, opened.ID)
		}
		return err
	})
	// The board was counted first, or several that are asked for at once would each find room.
	if _, refused := c.ReasonFor(err); counted && (refused || opened.Offered) {
		boards.Refund(sender, now)
	}
	if reason, _ := refusal.In(err); errors.Is(err, refusal.WrongChannel) {
		if left, err := c.Servers.DropDeleted(c.Actor.Server, reason.Channels); err != nil {
			return err
		} else if len(left) < len(reason.Channels) {
			return open(c, wanted)
		}
	}
	switch {
	case err != nil:
		return err
	case opened.Offered:
		return InLobby(referee.Accept)(c, button.Button{ID: opened.ID})
	}
	c.Turn.Leave()
	claims, announced, err := c.Courier.Announce(&c.In, contest, claims)
	if barrier, barred := errors.AsType[*chat.Barrier](err); barred {
		return call.Refuse(c.Voice.CannotPost(barrier))
	} else if err != nil {
		return err
	}
	if !announced {
		// The board is answer enough, except in a form, which stays open to tell of a board that is refused.
		if _, inForm := c.In.Action.(chat.Submission); inForm {
			c.Tell(c.Voice.Sentence(say.ChallengeOpened))
		} else {
			c.Acknowledge()
		}
		c.Courier.Watch(delivery.Target{ID: opened.ID}, func(err error) { explainMissingBoard(c, err) })
	}
	c.Courier.Deliver(claims)
	for _, job := range opened.Invitations {
		c.StartJob(job)
	}
	return nil
}

func explainMissingBoard(c *call.Call, err error) {
	if barrier, ok := errors.AsType[*chat.Barrier](err); ok {
		c.Tell(c.Voice.CannotPost(barrier))
	} else {
		c.Tell(c.Voice.Sentence(say.BoardDelayed))
	}
}

func AskChallenge(c *call.Call, _ button.Button) error { return c.Ask(c.Voice.ChallengeForm(c.Games)) }

func SubmitChallenge(c *call.Call, form chat.Submission) error {
	if form.Channel == "" {
		return call.InField(say.PlaceField, refusal.NeedsPlace)
	}
	c.In.Channel, c.In.Reach = form.Channel, chat.InServer
	return Challenge(c, chat.Command{Name: chat.CmdChallenge, Users: form.People, Args: map[chat.OptionName]chat.Text{
		chat.OptGame:  {Body: form.Values[string(chat.OptGame)]},
		chat.OptRules: {Body: form.Values[string(chat.OptRules)]},
	}})
}
