package roomtest

import (
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Propose opens a match or an event. Its game is Duel, unless it names another.
func (h *House) Propose(host string, wanted referee.Proposal, guests ...string) (id store.ID, err error) {
	if wanted.Channel = "games"; wanted.Game == nil {
		wanted.Game = Games[0]
	}
	for _, guest := range guests {
		wanted.Opponents = append(wanted.Opponents, User(guest))
	}
	err = h.Try(func(u *records.Update) error {
		opened, err := h.Referee.Open(u, h.Actor(host), wanted)
		id = opened.ID
		return err
	})
	return id, err
}

// Start is Propose, and then every guest's acceptance.
func (h *House) Start(host string, wanted referee.Proposal, guests ...string) store.ID {
	h.Helper()
	id, err := h.Propose(host, wanted, guests...)
	h.Must(err)
	for _, guest := range guests {
		h.Must(h.InLobby(guest, id, referee.Accept))
	}
	return id
}

// Act has someone do something to a contest.
func (h *House) Act(who string, id store.ID, action func(*records.Update, people.Actor, referee.Contest) error) error {
	return h.Try(func(u *records.Update) error {
		actor := h.Actor(who)
		contest, err := h.Referee.Take(u, actor, id)
		if err != nil {
			return err
		}
		return action(u, actor, contest)
	})
}

// InLobby is Act for a challenge or lobby.
func (h *House) InLobby(who string, id store.ID, action referee.LobbyAction) error {
	return h.Act(who, id, func(u *records.Update, actor people.Actor, contest referee.Contest) error {
		return referee.InLobby(u, actor, contest, action)
	})
}

// Contest reads a match or an event, or nil.
func (h *House) Contest(id store.ID) referee.Contest {
	h.Helper()
	return Read(h, func(r *records.Reader) (referee.Contest, error) { return h.Referee.Find(r, id) })
}

// Match reads a match that must be there.
func (h *House) Match(id store.ID) *referee.Match { return h.Contest(id).(*referee.Match) }

// Result reads a match's result, or nil.
func (h *House) Result(id store.ID) *store.Result {
	h.Helper()
	return Read(h, func(r *records.Reader) (*store.Result, error) { return r.Store.Result(id) })
}

// Press plays a move in the present turn.
func (h *House) Press(who string, id store.ID, move games.Move) {
	h.Helper()
	h.Must(h.Act(who, id, func(u *records.Update, actor people.Actor, contest referee.Contest) error {
		_, err := referee.Play(u, actor, contest, referee.Move{Move: move, Turn: contest.(*referee.Match).Turn, Complete: true})
		return err
	}))
}

// Win has both players of a Duel move, and the loser resign.
func (h *House) Win(id store.ID, winner, loser string) {
	h.Helper()
	h.Press(winner, id, "block")
	h.Press(loser, id, "block")
	h.Must(h.Act(loser, id, referee.Resign))
}

// Beat plays a whole Duel.
func (h *House) Beat(winner, loser string) store.ID {
	h.Helper()
	id := h.Start(winner, referee.Proposal{}, loser)
	h.Win(id, winner, loser)
	return id
}

// Forget erases someone, and takes them out of everything.
func (h *House) Forget(who string) {
	h.Helper()
	number := Read(h, func(r *records.Reader) (store.PlayerNo, error) { return people.Number(r, User(who)) })
	h.Do(func(u *records.Update) error {
		erased, err := people.Forget(u, h.Actor(who), number)
		if err != nil {
			return err
		}
		if err := standings.Hide(u, Games, erased); err != nil {
			return err
		}
		return h.Referee.Depart(u, erased)
	})
}

// Administer applies an admin's update.
func (h *House) Administer(decide func(servers.Admin) error) error {
	return h.Try(func(u *records.Update) error {
		admin, err := servers.Administer(u, Games, h.Actor("admin"))
		if err != nil {
			return err
		}
		return decide(admin)
	})
}

// Member finds someone as an admin would.
func (h *House) Member(who string) (people.Member, error) {
	return records.Read(h.Book, func(r *records.Reader) (people.Member, error) { return people.FindMember(r, User(who), h.Server.ID) })
}

// Keeper is what does the servers' upkeep.
func (h *House) Keeper() servers.Keeper { return servers.Keeper{Book: h.Book, Platform: h.Platform} }

// Tend does all of the server's upkeep that is due.
func (h *House) Tend() {
	h.Helper()
	for range 100 {
		worked, err := h.Keeper().Step(h.Server.ID)
		if h.Must(err); !worked {
			return
		}
	}
	h.Fatal("the upkeep never ends")
}
