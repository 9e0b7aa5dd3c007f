package admin

import (
	"cmp"
	"strconv"
	"strings"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/events"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// parseID reads a board's id as people copy it, such as "id 42" or "#42".
func parseID(typed string) (store.ID, error) {
	digits := strings.Trim(strings.TrimPrefix(strings.ToLower(games.ASCIIDigits(typed)), "id"), " :=#`*.")
	id, err := strconv.ParseUint(digits, 10, 63)
	if err != nil {
		return 0, &refusal.Refusal{Code: refusal.UnknownID, Typed: typed}
	}
	return store.ID(id), nil
}

// endable refuses a contest that is not this server's, or that is over, or that a moderator is playing in.
func endable(c *call.Call, r *records.Reader, id store.ID) (referee.Contest, error) {
	contest, err := c.Referee.Find(r, id)
	switch {
	case contest == nil || contest.Place().Server != c.Actor.Server:
		return nil, cmp.Or[error](err, &refusal.Refusal{Code: refusal.UnknownID, Typed: say.ID(id)})
	case contest.Place().Phase == store.Over:
		return nil, refusal.AlreadyOver
	}
	return contest, checkNotPlaying(c, r, contest)
}

func End(c *call.Call, command chat.Command) error {
	id, err := parseID(command.Arg(chat.OptID))
	if err != nil {
		return err
	}
	var contest referee.Contest
	roster, err := c.Read(func(r *records.Reader) (err error) {
		if contest, err = endable(c, r, id); err != nil {
			return err
		}
		return r.Name(contest.Players()...)
	})
	if err != nil {
		return err
	}
	var format store.Format
	if e, ok := contest.(*events.Event); ok {
		format = e.Format
	}
	c.Tell(c.Voice.ConfirmEnd(contest.Place(), format, c.Games, guestsOf(contest), c.People(roster)))
	return nil
}

func ConfirmEnd(c *call.Call, pressed button.Button) error {
	return administer(c, func(a servers.Admin) error {
		contest, err := endable(c, &a.Reader, pressed.ID)
		if err != nil {
			return err
		}
		return cmp.Or(c.Events.End(a.Update, contest), a.Log(store.LogEntry{Action: store.DidEnd, Subject: pressed.ID}))
	}, c.Saying(say.Ended))
}

func Remove(c *call.Call, command chat.Command) error {
	var member people.Member
	return administer(c, func(a servers.Admin) (err error) {
		if member, err = people.FindMember(&a.Reader, command.Users[0], c.Actor.Server.ID); err != nil {
			return err
		}
		return cmp.Or(c.CheckImpartial(&a.Reader, member.No()), a.Remove(member))
	}, func() chat.Card { return c.Voice.Unlisted(member.No(), member.Name) })
}

func PutBack(c *call.Call, pressed button.Button) error {
	player := store.PlayerNo(pressed.ID)
	var roster records.Roster
	return administer(c, func(a servers.Admin) error {
		roster = a.Roster
		return cmp.Or(c.CheckImpartial(&a.Reader, player), a.PutBack(player))
	}, func() chat.Card { return c.Voice.Relisted(c.Voice.Name(c.Actor.Server.ID, roster, player)) })
}

func Void(c *call.Call, command chat.Command) error {
	typed := command.Arg(chat.OptID)
	switch {
	case (typed == "") == (len(command.Users) == 0):
		return refusal.VoidWhat
	case typed == "":
		return askToVoidPlayer(c, command.Users[0])
	}
	id, err := parseID(typed)
	if err != nil {
		return err
	}
	var result *store.Result
	roster, err := c.Read(func(r *records.Reader) (err error) {
		if result, err = voidable(c, r, id); err != nil {
			return err
		}
		return r.Name(result.Players...)
	})
	if err == nil {
		c.Tell(c.Voice.ConfirmVoid(result, c.Games, c.People(roster)))
	}
	return err
}

func voidable(c *call.Call, r *records.Reader, id store.ID) (*store.Result, error) {
	result, err := r.Store.Result(id)
	switch {
	case err != nil:
		return nil, err
	case result == nil || result.Server != c.Actor.Server:
		_, err := endable(c, r, id)
		return nil, cmp.Or[error](err, refusal.StillPlaying)
	case result.Voided:
		return nil, refusal.AlreadyVoid
	}
	return result, c.CheckImpartial(r, result.Players...)
}

func ConfirmVoid(c *call.Call, pressed button.Button) error {
	return administer(c, func(a servers.Admin) error {
		result, err := voidable(c, &a.Reader, pressed.ID)
		if err != nil {
			return err
		}
		return cmp.Or(standings.Void(a.Update, a.Home, result), a.Log(store.LogEntry{Action: store.DidVoid, Subject: result.ID}))
	}, c.Saying(say.Voided))
}

func askToVoidPlayer(c *call.Call, user chat.User) error {
	var member people.Member
	latest, err := records.Read(c.Book, func(r *records.Reader) (_ store.ID, err error) {
		if member, err = people.FindMember(r, user, c.Actor.Server.ID); err != nil {
			return 0, err
		}
		if err := checkNoLossAmong(c, r, member.Numbers); err != nil {
			return 0, err
		}
		return standings.LatestResult(r, c.Actor.Server, member.Numbers)
	})
	if latest == 0 {
		return cmp.Or(err, refusal.NoRecord.About(member.Name))
	}
	c.Tell(c.Voice.ConfirmVoidPlayer(member.Name, button.VoidPlayer(member.No(), member.Trace, latest)))
	return nil
}

func ConfirmVoidPlayer(c *call.Call, pressed button.Button) error {
	if pressed.N <= 0 {
		return refusal.UnknownButton
	}
	return administer(c, func(a servers.Admin) error {
		member, err := people.MemberByNumber(a.Update, store.PlayerNo(pressed.ID), pressed.Trace(), c.Actor.Server.ID)
		if err != nil {
			return err
		}
		return cmp.Or(c.CheckImpartial(&a.Reader, member.Numbers...), a.VoidPlayer(member, store.ID(pressed.N)))
	}, c.Saying(say.Voided))
}
