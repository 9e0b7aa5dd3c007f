package commands

import (
	"cmp"
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/request"
	"handplay/store"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/txn"
	"handplay/games"
)

// Typed plays a typed move in the one match that awaits the sender, or asks which they mean.
func Typed(req *request.Request, typed chat.Text) error {
	if wish := req.Render.WishIn(typed.Body); wish != "" {
		return grant(req, wish)
	}
	req.IsMove = true
	player, mine, err := mine(req)
	if player == nil {
		return cmp.Or(err, request.Refuse(req.Render.NoMatch()))
	}
	if err := cmp.Or(err, people.CheckNew(req.Actor, player)); err != nil {
		return err
	}
	awaiting := awaitingMove(mine)
	if len(awaiting) == 0 {
		return refuseUnawaited(req, player, mine)
	}
	choices, understood := req.Listed(awaiting), false
	for i, m := range awaiting {
		choices[i].Move, err = readMove(req, m, typed)
		understood = understood || err == nil
	}
	switch m := awaiting[0]; {
	case !understood:
		return err
	case len(awaiting) == 1:
		if !m.ReachedBy(req.Actor.Input.At) {
			req.Outbox.AwaitWrite(outbox.Key{ID: m.ID, Slot: store.BoardSlot})
			req.Outbox.AwaitWrite(outbox.Key{ID: m.ID, Slot: m.OwnSlot()})
		}
		return makeMove(req, m.ID, match.Move{Move: choices[0].Move, Turn: m.Turn, Typed: true})
	}
	// The input is recorded, so that a retry of it cannot land in whichever match is left.
	return req.Change(
		func(u *txn.Update) error { return people.DeduplicateAs(u, req.Actor, player.No) },
		func() chat.Card { return req.Render.WhichMatch(choices) })
}

// awaitingMove picks the matches that a typed move can be meant for. They are all ones that
// the player has joined, and a practice is among them only if no other is.
func awaitingMove(mine []match.PlayerMatch) []match.PlayerMatch {
	var withPeople, alone []match.PlayerMatch
	for _, m := range mine {
		switch {
		case !m.AwaitsMove():
		case m.Solo():
			alone = append(alone, m)
		default:
			withPeople = append(withPeople, m)
		}
	}
	if withPeople == nil {
		return alone
	}
	return withPeople
}

// refuseUnawaited says why no match takes a move, and offers any decision that a tap would join.
func refuseUnawaited(req *request.Request, player *store.Player, mine []match.PlayerMatch) error {
	listed, err := txn.Read(req.DB, func(r *txn.Reader) ([]match.PlayerMatch, error) { return req.Referee.ListedMatches(r, player) })
	if err != nil {
		return err
	}
	if playing := stillIn(mine); len(playing) == 1 && len(listed) == len(mine) {
		return cmp.Or[error](playing[0].Load(), &match.MoveRefusal{PlayerMatch: playing[0]})
	}
	if unjoined := slices.DeleteFunc(req.Listed(listed), func(m render.PlayerMatch) bool { return m.Decision == nil || !m.Awaited() }); len(unjoined) > 0 {
		return request.Refuse(req.Render.TapToJoin(unjoined))
	}
	return request.Refuse(req.Render.NothingAwaits(req.Listed(listed)))
}

func readMove(req *request.Request, m match.PlayerMatch, typed chat.Text) (games.Move, error) {
	cards := req.Cards(m.Match)
	parse := func(view games.View, seat games.Seat, text string) (games.Move, error) {
		return request.ParseLocalized(req, chat.Locale(m.Locale), string(m.Terms.Game), text, cards.Names(), func(text string, names []string) (games.Move, error) {
			return view.Parse(seat, text, names)
		})
	}
	if _, deciding := match.Deciding(m.Match); deciding {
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
func grant(req *request.Request, wish render.Wish) error {
	_, mine, err := mine(req)
	if err != nil {
		return err
	}
	playing := stillIn(mine)
	practice := slices.IndexFunc(playing, match.PlayerMatch.IsPractice)
	switch {
	case wish == render.ToStop:
		req.Answer(req.Render.OfferToStop(len(playing) > 0))
		return nil
	case wish == render.ToResign:
		return Resign(req, chat.Command{})
	case wish == render.ToAnswer:
		return offerInvitation(req)
	case wish == render.ForHint && practice >= 0:
		return Hint(req, button.Button{ID: playing[practice].ID})
	case wish == render.ForHint:
		return refusal.PracticeOnly
	case len(playing) == 1:
		return ShowRules(req, playing[0].Terms, playing[0].ID, 0, req.Answer)
	}
	return Rules(req, chat.Command{})
}

func offerInvitation(req *request.Request) error {
	var contest match.Contest
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		contest, err = req.Referee.Invitation(r, req.Actor)
		return err
	})
	if m, deciding := match.Deciding(contest); deciding && err == nil {
		return OpenMatch(req, button.Button{ID: m.ID}) // a pick is its only Accept
	}
	if err == nil {
		v := contest.Base()
		req.Answer(req.Render.OfferInvitation(v, req.Games, contest.Host(), req.Render.People(v.Server.ID, roster)))
	}
	return err
}
