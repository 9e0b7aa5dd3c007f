package tournament

import (
	"cmp"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/people"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

// CallOff implements match.Contest, and also ends an event that was played out.
// Its matches that have begun play on by themselves.
func (e *Event) CallOff(u *txn.Update, ending store.Ending) error {
	if err := cmp.Or(e.closeSubstitute(u), e.recordUnscored(u)); err != nil {
		return err
	}
	e.Phase, e.Ending = store.Over, ending
	e.changed(u)
	players, err := u.Players(append([]store.PlayerNo{e.Host()}, e.Champions()...)...)
	if err != nil {
		return err
	}
	host := players[0]
	champions := e.disqualify(players[1:])
	if host != nil {
		host.Hosting = txn.Without(host.Hosting, e.ID)
		u.SavePlayer(host)
	}
	if ending == store.PlayedOut && e.Champion != 0 {
		if err := cmp.Or(e.awardTitles(u, champions), e.announceChampions(u)); err != nil {
			return err
		}
	}
	if e.InArena {
		if err := e.keepFinalTable(u); err != nil {
			return err
		}
	}
	return e.unlistAndRepeat(u, host)
}

// disqualify takes from the champions anyone who was dropped, or who had a hand in a tournament's field.
// It takes the champions' records in their order, and returns those of the rest who have not been forgotten.
func (e *Event) disqualify(records []*store.Player) (remaining []*store.Player) {
	var champions []store.PlayerNo
	for i, number := range e.Champions() {
		record := records[i]
		recused := e.Format != store.Hill && record != nil && includes(e.NoTitle, record)
		if recused || slices.Contains(e.Excluded, number) {
			continue
		}
		champions = append(champions, number)
		if record != nil {
			remaining = append(remaining, record)
		}
	}
	e.SetChampions(champions)
	return remaining
}

// awardTitles gives a title to each champion of a tournament who has won a match in it.
func (e *Event) awardTitles(u *txn.Update, champions []*store.Player) error {
	if e.Format == store.Hill {
		return nil
	}
	var titled []store.PlayerNo
	for _, champion := range champions {
		if !bracket.WonAMatch(e.Event, champion.No) {
			continue
		}
		if err := people.AwardTitle(u, champion, e.Server, e.Terms.Game); err != nil {
			return err
		}
		titled = append(titled, champion.No)
	}
	if len(titled) == 0 {
		return nil
	}
	server, err := u.LockServer(e.Server)
	if server != nil {
		server.Champion, server.CoChampions = titled[0], titled[1:]
		u.SaveServer(server)
	}
	return err
}

// announceChampions schedules a new message that names them, as the event's board is by now far up the channel.
func (e *Event) announceChampions(u *txn.Update) error {
	outcome := store.Event{
		Format: e.Format, Champion: e.Champion, CoChampions: e.CoChampions, Longest: e.Longest,
		Plan: e.Plan.Text(),
		Contest: store.Contest{
			Server: e.Server, Channel: e.Channel, Board: e.Board, Boardless: e.Boardless, Locale: e.Locale,
			Terms: store.Terms{Game: e.Terms.Game}, Ending: e.Ending, Opened: e.Opened,
		},
	}
	_, err := scheduler.AddJob(u, store.ChampionJob, e.Server, u.Now, outcome)
	return err
}
