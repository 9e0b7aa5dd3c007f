package bottest

import (
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Propose opens a match or an event. Its game is Duel, unless it names another.
func (h *Harness) Propose(host string, wanted match.Proposal, guests ...string) (id store.ID, err error) {
	if wanted.Channel = "games"; wanted.Game == nil {
		wanted.Game = Games[0]
	}
	for _, guest := range guests {
		wanted.Opponents = append(wanted.Opponents, User(guest))
	}
	err = h.Try(func(u *txn.Update) error {
		opened, err := h.Referee.Open(u, h.Actor(host), wanted)
		id = opened.ID
		return err
	})
	return id, err
}

// Start is Propose, and then every guest's acceptance.
func (h *Harness) Start(host string, wanted match.Proposal, guests ...string) store.ID {
	h.Helper()
	id, err := h.Propose(host, wanted, guests...)
	h.Must(err)
	for _, guest := range guests {
		h.Must(h.InLobby(guest, id, match.Accept))
	}
	return id
}

// Act has someone do something to a contest.
func (h *Harness) Act(who string, id store.ID, action func(*txn.Update, people.Actor, match.Contest) error) error {
	return h.Try(func(u *txn.Update) error {
		actor := h.Actor(who)
		contest, err := h.Referee.FindForUpdate(u, actor, id)
		if err != nil {
			return err
		}
		return action(u, actor, contest)
	})
}

// InLobby is Act for a challenge or lobby.
func (h *Harness) InLobby(who string, id store.ID, action match.LobbyAction) error {
	return h.Act(who, id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
		return match.InLobby(u, actor, contest, action)
	})
}

// Contest reads a match or an event, or nil.
func (h *Harness) Contest(id store.ID) match.Contest {
	h.Helper()
	return Read(h, func(r *txn.Reader) (match.Contest, error) { return h.Referee.Find(r, id) })
}

// Match reads a match that must be there.
func (h *Harness) Match(id store.ID) *match.Match { return h.Contest(id).(*match.Match) }

// Result reads a match's result, or nil.
func (h *Harness) Result(id store.ID) *store.Result {
	h.Helper()
	return Read(h, func(r *txn.Reader) (*store.Result, error) { return r.Store.Result(id) })
}

// Press plays a move in the present turn.
func (h *Harness) Press(who string, id store.ID, move games.Move) {
	h.Helper()
	h.Must(h.Act(who, id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
		_, err := match.Play(u, actor, contest, match.Move{Move: move, Turn: contest.(*match.Match).Turn, Complete: true})
		return err
	}))
}

// Win has both players of a Duel move, and the loser resign.
func (h *Harness) Win(id store.ID, winner, loser string) {
	h.Helper()
	h.Press(winner, id, "block")
	h.Press(loser, id, "block")
	h.Must(h.Act(loser, id, match.Resign))
}

// Beat plays a whole Duel.
func (h *Harness) Beat(winner, loser string) store.ID {
	h.Helper()
	id := h.Start(winner, match.Proposal{}, loser)
	h.Win(id, winner, loser)
	return id
}

// Forget erases someone, and takes them out of everything.
func (h *Harness) Forget(who string) {
	h.Helper()
	number := Read(h, func(r *txn.Reader) (store.PlayerNo, error) { return people.Number(r, User(who)) })
	h.Do(func(u *txn.Update) error {
		erased, err := people.Forget(u, h.Actor(who), number)
		if err != nil {
			return err
		}
		if err := standings.Hide(u, Games, erased); err != nil {
			return err
		}
		return h.Referee.RemoveForgotten(u, erased)
	})
}

// Administer applies an admin's update.
func (h *Harness) Administer(decide func(servers.Admin) error) error {
	return h.Try(func(u *txn.Update) error {
		admin, err := servers.Administer(u, Games, h.Actor("admin"))
		if err != nil {
			return err
		}
		return decide(admin)
	})
}

// Member finds someone as an admin would.
func (h *Harness) Member(who string) (people.Member, error) {
	return txn.Read(h.DB, func(r *txn.Reader) (people.Member, error) { return people.FindMember(r, User(who), h.Server.ID) })
}

// Maintenance is what does the servers' upkeep.
func (h *Harness) Maintenance() servers.Maintenance {
	return servers.Maintenance{DB: h.DB, Platform: h.Platform}
}

// Maintain does all of the server's upkeep that is due.
func (h *Harness) Maintain() {
	h.Helper()
	for range 100 {
		worked, err := h.Maintenance().Step(h.Server.ID)
		if h.Must(err); !worked {
			return
		}
	}
	h.Fatal("the upkeep never ends")
}
