package commands

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func propose(req *request.Request, command chat.Command, rulesFor func(games.Game) []games.Rule) (match.Proposal, error) {
	game, err := req.GameOf(command)
	if err != nil {
		return match.Proposal{}, err
	}
	changes, err := games.ParseSettings(rulesFor(game), command.Arg(chat.OptRules))
	return match.Proposal{Game: game, Changes: changes}, request.InField(string(chat.OptRules), req.Games.Redirect(err))
}

func Challenge(req *request.Request, command chat.Command) error {
	wanted, err := propose(req, command, rules.For)
	if err != nil {
		return err
	}
	if err := invite(req, &wanted, command.Users, max(wanted.Game.Info().MaxPlayers, bracket.MaxPlayers(store.Hill))); err != nil {
		return err
	}
	if len(wanted.Opponents) >= wanted.Game.Info().MaxPlayers {
		wanted.Format = store.Hill
	}
	return open(req, wanted)
}

// invite adds the people whom a command names to a proposal for at most so many players.
func invite(req *request.Request, wanted *match.Proposal, named []chat.User, most int) error {
	for _, user := range named {
		switch {
		case user.Self:
			return request.Refuse(req.Render.OfferPractice(wanted.Game))
		case user.Bot:
			return refusal.BotChallenge
		case user.ID == req.In.User.ID:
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

func Practice(req *request.Request, command chat.Command) error {
	wanted, err := propose(req, command, rules.For)
	if err != nil {
		return err
	}
	wanted.Computers, wanted.Level = 1, cmp.Or(games.Level(command.Arg(chat.OptLevel)), games.Normal)
	return open(req, wanted)
}

func Rematch(req *request.Request, pressed button.Button) error {
	result, roster, err := result(req, pressed.ID)
	if err != nil {
		return err
	}
	game, known := req.Games.Get(games.ID(result.Terms.Game))
	me := req.Actor.Among(roster, result.Players...)
	switch {
	case me == 0 || result.Server != req.Actor.Server:
		return refusal.NotPlaying
	case !known:
		return refusal.Unplayable
	}
	wanted := match.Proposal{Game: game, Changes: rules.ChangesFor(result.Terms), Level: games.Level(result.Terms.Level), Rematch: result}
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
	return open(req, wanted)
}

// open commits a proposal, and answers with its board. Where that cannot be, it answers privately and posts the board.
func open(req *request.Request, wanted match.Proposal) error {
	boards, sender, now := &req.Boards, string(req.In.User.ID), req.DB.Clock()
	counted := !wanted.Solo() && !req.In.Direct() && !req.Platform.Capabilities().Unthrottled
	switch {
	case !wanted.Solo() && req.In.Direct():
		return refusal.NeedsServer
	case wanted.Format != "" && req.In.Reach == chat.AsGuest:
		return req.RefuseAsGuest()
	case !wanted.Solo() && req.In.CannotPost != nil:
		return request.Refuse(req.Render.CannotPost(req.In.CannotPost))
	case counted && !boards.Allow(sender, now):
		return refusal.TooManyBoards.Past(boards.Most)
	}
	wanted.Channel, wanted.Parent = store.ChannelID(req.In.Channel), store.ChannelID(req.In.Parent)
	wanted.Reach, wanted.Locale = req.In.Reach, req.SharedLocale()
	var opened match.Opened
	var contest match.Contest
	leased, err := req.Commit(func(u *txn.Update) (err error) {
		if opened, err = openOrOffer(req, u, wanted); err == nil {
			contest, err = req.Referee.FindVisible(&u.Reader, req.Actor, opened.ID)
		}
		return err
	})
	// The board was counted first, or several that are asked for at once would each find room.
	if _, refused := req.ReasonFor(err); counted && (refused || opened.Offered) {
		boards.Refund(sender, now)
	}
	if reason, _ := refusal.In(err); errors.Is(err, refusal.WrongChannel) {
		if left, err := req.Servers.DropDeleted(req.Actor.Server, reason.Channels); err != nil {
			return err
		} else if len(left) < len(reason.Channels) {
			return open(req, wanted)
		}
	}
	switch {
	case err != nil:
		return err
	case opened.Offered && wanted.Rematch == nil:
		return offerLobby(req, contest.(*match.Match))
	case opened.Offered:
		return InLobby(match.Accept)(req, button.Button{ID: opened.ID})
	}
	if contest.Base().PrivateBoards {
		reply := req.Outbox.NewReply(&req.In, opened.ID)
		defer reply.Close()
		reply.Use(match.PlayerMatch{Match: contest.(*match.Match), Seat: 1}.OwnSlot())
		answerInPlace(req, reply, applied{contest: contest, leased: leased})
		return nil
	}
	req.Ticket.Leave()
	leased, announced, err := req.Outbox.Announce(&req.In, contest, leased)
	if cause, barred := errors.AsType[*chat.PermanentError](err); barred {
		return request.Refuse(req.Render.CannotPost(cause))
	} else if err != nil {
		return err
	}
	inviteByDM := func() {
		for _, job := range opened.Invitations {
			req.StartJob(job)
		}
	}
	if announced {
		inviteByDM()
		req.Outbox.Deliver(leased)
		return nil
	}
	// The board is answer enough, except in a form, which stays open to tell of a board that is refused.
	if _, inForm := req.In.Action.(chat.Submission); inForm || req.InPanel {
		confirmOpened(req)
	} else {
		req.Acknowledge()
	}
	req.Outbox.Watch(outbox.Key{ID: opened.ID, Slot: store.BoardSlot}, func(err error) {
		if err != nil {
			explainMissingBoard(req, err)
		} else {
			inviteByDM()
		}
	})
	req.Outbox.Deliver(leased)
	return nil
}

func explainMissingBoard(req *request.Request, err error) {
	if refused, ok := errors.AsType[*chat.PermanentError](err); ok {
		req.Answer(req.Render.CannotPost(refused))
	} else {
		req.Answer(req.Render.Sentence(render.BoardDelayed))
	}
}
