package commands

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// idLabel is what stands before the number at the foot of a board.
var idLabel = regexp.MustCompile(`(?i)^((match|event)\s+)?id`)

// parseID reads a board's id as people copy it, such as "Match id 42" or "#42".
func parseID(typed string) (store.ID, error) {
	words := idLabel.ReplaceAllString(games.ASCIIDigits(typed), "")
	digits := strings.Trim(words, " :=#`*.")
	id, err := strconv.ParseUint(digits, 10, 63)
	if err != nil {
		return 0, &refusal.Refusal{Code: refusal.UnknownID, Typed: typed}
	}
	return store.ID(id), nil
}

// endable refuses a contest that is not this server's, or that is over, or by whose end a moderator could gain.
func endable(req *request.Request, r *txn.Reader, id store.ID) (match.Contest, error) {
	contest, err := req.Referee.Find(r, id)
	switch {
	case contest == nil || contest.Base().Server != req.Actor.Server:
		return nil, cmp.Or[error](err, &refusal.Refusal{Code: refusal.UnknownID, Typed: render.ID(id)})
	case contest.Base().Phase == store.Over:
		return nil, refusal.AlreadyOver
	}
	return contest, checkNoGain(req, r, func(server *store.Server) (effect, error) { return effectOfEnd(req, r, server, contest) })
}

func End(req *request.Request, command chat.Command) error {
	id, err := parseID(command.Arg(chat.OptID))
	if err != nil {
		return err
	}
	var contest match.Contest
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		if contest, err = endable(req, r, id); err != nil {
			return err
		}
		return r.LoadNames(contest.Players()...)
	})
	if err != nil {
		return err
	}
	var format store.Format
	if e, ok := contest.(*tournament.Event); ok {
		format = e.Format
	}
	req.Answer(req.Render.ConfirmEnd(contest.Base(), format, req.Games, participantsOf(contest), req.People(roster)))
	return nil
}

func ConfirmEnd(req *request.Request, pressed button.Button) error {
	return administer(req, func(a servers.Admin) error {
		contest, err := endable(req, &a.Reader, pressed.ID)
		if err != nil {
			return err
		}
		event, err := eventOf(req, &a.Reader, contest)
		if err != nil {
			return err
		}
		if event != nil {
			forgoTitle(req, a, event)
		}
		contest.Base().EndedBy = a.No
		return cmp.Or(req.Tournaments.End(a.Update, contest), a.Log(store.LogEntry{Action: store.DidEnd, Subject: pressed.ID}))
	}, req.Sentence(render.Ended))
}

func Remove(req *request.Request, command chat.Command) error {
	var member people.Member
	return administer(req, func(a servers.Admin) (err error) {
		if member, err = people.FindMember(&a.Reader, command.Users[0], req.Actor.Server.ID); err != nil {
			return err
		}
		err = checkNoGain(req, &a.Reader, func(server *store.Server) (effect, error) { return effectOfRemove(req, server, member.Numbers), nil })
		if err != nil {
			return err
		}
		return a.Remove(member)
	}, func() chat.Card {
		return withModeratorNote(req, req.Render.Unlisted(member.No(), member.Name), render.RemovalLapses)
	})
}

func PutBack(req *request.Request, pressed button.Button) error {
	player := store.PlayerNo(pressed.ID)
	var roster txn.Roster
	return administer(req, func(a servers.Admin) error {
		roster = a.Roster
		return cmp.Or(req.CheckImpartial(&a.Reader, player), a.PutBack(player))
	}, func() chat.Card { return req.Render.Relisted(req.Render.Name(req.Actor.Server.ID, roster, player)) })
}

func Void(req *request.Request, command chat.Command) error {
	typed := command.Arg(chat.OptID)
	switch {
	case (typed == "") == (len(command.Users) == 0):
		return refusal.VoidWhat
	case typed == "":
		return askToVoidPlayer(req, command.Users[0])
	}
	id, err := parseID(typed)
	if err != nil {
		return err
	}
	var result *store.Result
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		if result, err = voidable(req, r, id); err != nil {
			return err
		}
		return r.LoadNames(result.Players...)
	})
	if err == nil {
		req.Answer(req.Render.ConfirmVoid(result, req.Games, req.People(roster)))
	}
	return err
}

func voidable(req *request.Request, r *txn.Reader, id store.ID) (*store.Result, error) {
	result, err := r.Store.Result(id)
	switch {
	case err != nil:
		return nil, err
	case result == nil || result.Server != req.Actor.Server:
		_, err := endable(req, r, id)
		return nil, cmp.Or[error](err, refusal.StillPlaying)
	case result.Voided:
		return nil, refusal.AlreadyVoid
	}
	return result, checkNoGain(req, r, func(server *store.Server) (effect, error) { return effectOfVoid(server, result), nil })
}

func ConfirmVoid(req *request.Request, pressed button.Button) error {
	return administer(req, func(a servers.Admin) error {
		result, err := voidable(req, &a.Reader, pressed.ID)
		if err != nil {
			return err
		}
		return cmp.Or(standings.Void(a.Update, a.Record, result), a.Log(store.LogEntry{Action: store.DidVoid, Subject: result.ID}))
	}, req.Sentence(render.Voided))
}

func askToVoidPlayer(req *request.Request, user chat.User) error {
	var member people.Member
	latest, err := txn.Read(req.DB, func(r *txn.Reader) (_ store.ID, err error) {
		if member, err = people.FindMember(r, user, req.Actor.Server.ID); err != nil {
			return 0, err
		}
		if err := checkVoidPlayer(req, r, member); err != nil {
			return 0, err
		}
		return standings.LatestResult(r, req.Actor.Server, member.Numbers)
	})
	if latest == 0 {
		return cmp.Or(err, refusal.NoRecord.About(member.Name))
	}
	req.Answer(req.Render.ConfirmVoidPlayer(member.Name, button.VoidPlayer(member.No(), member.Tombstone, latest)))
	return nil
}

func ConfirmVoidPlayer(req *request.Request, pressed button.Button) error {
	if pressed.N <= 0 {
		return refusal.UnknownButton
	}
	return administer(req, func(a servers.Admin) error {
		member, err := people.MemberByNumber(a.Update, store.PlayerNo(pressed.ID), pressed.Tombstone(), req.Actor.Server.ID)
		if err != nil {
			return err
		}
		return cmp.Or(checkVoidPlayer(req, &a.Reader, member), a.VoidPlayer(member, store.ID(pressed.N)))
	}, req.Sentence(render.Voided))
}

func checkVoidPlayer(req *request.Request, r *txn.Reader, member people.Member) error {
	return checkNoGain(req, r, func(server *store.Server) (effect, error) { return effectOfVoidPlayer(req, r, server, member.Numbers) })
}

// withModeratorNote tells a moderator, but no admin, what keeps them from gaining by what they did.
func withModeratorNote(req *request.Request, card chat.Card, note render.ModeratorNote) chat.Card {
	if !req.Moderating() {
		return card
	}
	return req.Render.WithNote(card, note)
}
