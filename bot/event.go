package bot

import (
	"cmp"
	"iter"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// maxHosting is how many unfinished events one player may have opened.
const maxHosting = 3

// event is a stored event. Package bracket decides its pairings, and this file plays them.
type event struct {
	*store.Event
	catalog games.Catalog
}

func (r *reading) event(id store.ID) (fixture, error) {
	record, err := r.store.Event(id)
	if record == nil {
		return nil, err
	}
	return &event{record, r.bot.games}, nil
}

func (e *event) venue() *store.Venue { return &e.Venue }

func (e *event) players() []store.PlayerNo {
	players := []store.PlayerNo{e.Host, e.Longest.Player, e.Record.Player}
	for _, entrant := range e.Entrants {
		players = append(players, entrant.Player)
	}
	for _, medal := range e.Medals {
		players = append(players, medal.Player)
	}
	return players
}

func (e *event) displays() iter.Seq2[slot, *store.Display] {
	return func(yield func(slot, *store.Display) bool) { yield(boardSlot, &e.Board) }
}

func (e *event) card(_ slot, people say.People, _ store.Time) (chat.Card, error) {
	return say.In(chat.Locale(e.Locale)).Event(say.Event{Event: e.Event, Catalog: e.catalog, People: people}), nil
}

func (e *event) wakeAt() store.Time {
	if e.Phase == store.Gathering {
		return e.Deadline
	}
	return 0
}

func (e *event) tick(u *update) error {
	if e.Phase == store.Gathering {
		return u.expire(e)
	}
	return nil
}

func (e *event) stage(changes *store.Changes, drop bool) {
	if drop {
		changes.DropEvents = append(changes.DropEvents, e.ID)
	} else {
		changes.Events = append(changes.Events, e.Event)
	}
}

func (e *event) host() store.PlayerNo { return e.Host }

func (e *event) guests() []guest {
	guests := make([]guest, len(e.Entrants))
	for i, entrant := range e.Entrants {
		guests[i] = guest{entrant.Player, entrant.Accepted && !entrant.Withdrawn}
	}
	return guests
}

func (e *event) size() (least, most int) { return bracket.MinPlayers, bracket.MaxPlayers(e.Format) }

func (e *event) admit(u *update, player *store.Player) error {
	u.list(player, e.ID)
	entrant := store.Entrant{Player: player.No, Accepted: true}
	if seed := bracket.Seed(e.Event, player.No); seed >= 0 {
		e.Entrants[seed] = entrant
	} else {
		e.Entrants = append(e.Entrants, entrant)
	}
	return nil
}

func (e *event) dismiss(u *update, player store.PlayerNo) error {
	seed := bracket.Seed(e.Event, player)
	// The first two on a hill are playing, and leave when their match ends.
	if e.Phase == store.Gathering || e.Format == store.Hill && seed > 1 {
		e.Entrants = slices.Delete(e.Entrants, seed, seed+1)
		return nil
	}
	e.Entrants[seed].Withdrawn = true
	return u.advanceEvent(e)
}

// openEvent opens a lobby with the host, who is first, in it and the other players invited.
func (u *update) openEvent(venue store.Venue, format store.Format, players []*store.Player) error {
	host := players[0]
	if len(host.Hosting) >= maxHosting {
		return refuse(u.voice.TooManyEvents(maxHosting))
	}
	e := &event{&store.Event{Venue: venue, Format: format, Host: host.No}, u.bot.games}
	for _, player := range players {
		e.Entrants = append(e.Entrants, store.Entrant{Player: player.No, Accepted: player == host})
	}
	host.Hosting = append(host.Hosting, e.ID)
	u.savePlayer(host)
	u.add(e)
	touchBoard(&e.Venue)
	return nil
}

func (e *event) begin(u *update) error {
	e.Entrants = slices.DeleteFunc(e.Entrants, func(entrant store.Entrant) bool { return !entrant.Accepted })
	if _, err := u.load(e.players()...); err != nil {
		return err
	}
	server, err := u.server(e.Server)
	if server == nil {
		return firstOf(err, errGone)
	}
	if e.Format == store.Hill {
		e.Record = server.Reigns[e.Terms.Game]
	} else if err := u.seed(e, server); err != nil {
		return err
	}
	e.Phase = store.Playing
	bracket.Draw(e.Event)
	return u.advanceEvent(e)
}

// seed orders the entrants by rating, and those who are level by when they joined.
func (u *update) seed(e *event, server *store.Server) error {
	table := store.Table{Server: e.Server, Generation: currentSeason(server).Generation, Game: e.Terms.Game}
	players := make([]store.PlayerNo, len(e.Entrants))
	for i, entrant := range e.Entrants {
		players[i] = entrant.Player
	}
	standings, err := u.tx.Standings(table, players...)
	if err != nil {
		return err
	}
	ratings := map[store.PlayerNo]float64{}
	for i, player := range players {
		ratings[player] = cmp.Or(standings[i], rating.Fresh(table, player)).Rating
	}
	slices.SortStableFunc(e.Entrants, func(a, b store.Entrant) int { return cmp.Compare(ratings[b.Player], ratings[a.Player]) })
	return nil
}

// advanceEvent starts every match whose players are free, or ends the event.
func (u *update) advanceEvent(e *event) error {
	touchBoard(&e.Venue)
	e.Unheeded = false
	u.save(e)
	if err := u.name(e.players()...); err != nil {
		return err
	}
	for i := range e.Entrants {
		entrant := &e.Entrants[i]
		entrant.Withdrawn = entrant.Withdrawn || u.people[entrant.Player] == nil
	}
	if err := u.keepRecord(e); err != nil {
		return err
	}
	ready, over := bracket.Advance(e.Event)
	if over {
		return e.callOff(u, store.PlayedOut)
	}
	for _, pairing := range ready {
		if err := u.pair(e, pairing); err != nil {
			return err
		}
	}
	return nil
}

// keepRecord notes a reign that is the longest that the server has seen.
func (u *update) keepRecord(e *event) error {
	if e.Reign.Rated <= e.Record.Wins {
		return nil
	}
	server, err := u.lockServer(e.Server)
	if server == nil {
		return err
	}
	if e.Reign.Rated > server.Reigns[e.Terms.Game].Wins {
		if server.Reigns == nil {
			server.Reigns = map[store.GameID]store.Reign{}
		}
		server.Reigns[e.Terms.Game] = store.Reign{Player: e.Reign.Player, Wins: e.Reign.Rated}
		u.saveServer(server)
	}
	e.Record = server.Reigns[e.Terms.Game]
	return nil
}

// pair starts a pairing's match, whatever else its players have open.
func (u *update) pair(e *event, pairing *store.Pairing) error {
	game, err := u.bot.game(e.Terms.Game)
	if err != nil {
		return err
	}
	players, err := u.load(pairing.A, pairing.B)
	if err != nil {
		return err
	}
	venue, err := u.newVenue(e.Server, e.Channel, e.Terms)
	if err != nil {
		return err
	}
	m := &match{Match: &store.Match{Venue: venue, Event: e.ID}, game: game}
	for i, number := range []store.PlayerNo{pairing.A, pairing.B} {
		m.Seats = append(m.Seats, store.Seat{Player: number, Accepted: true})
		if players[i] != nil {
			u.occupy(players[i], m.ID)
		}
	}
	pairing.Match = m.ID
	u.add(m)
	return m.begin(u)
}

// callOff also serves for an event that was played out. Its matches that have begun play on by themselves.
func (e *event) callOff(u *update, ending store.Ending) error {
	e.Phase, e.Ending = store.Over, ending
	touchBoard(&e.Venue)
	u.save(e)
	players, err := u.load(e.Host, e.Champion)
	if err != nil {
		return err
	}
	if host := players[0]; host != nil {
		host.Hosting = without(host.Hosting, e.ID)
		u.savePlayer(host)
	}
	if champion := players[1]; champion != nil && ending == store.PlayedOut && e.Format != store.Hill && bracket.WonAMatch(e.Event, e.Champion) {
		title := titleIn(champion, e.Server.ID, e.Terms.Game)
		champion.Titles = without(champion.Titles, title)
		title.Count, title.Latest = title.Count+1, u.now
		champion.Titles = append(champion.Titles, title)
		u.savePlayer(champion)
	}
	return nil
}

func (u *update) dropTitles(player *store.Player, server store.ServerID) {
	player.Titles = slices.DeleteFunc(player.Titles, func(title store.Title) bool { return title.Server == server })
	u.savePlayer(player)
}

func titleIn(player *store.Player, server store.ServerID, game store.GameID) store.Title {
	for _, title := range player.Titles {
		if title.Server == server && title.Game == game {
			return title
		}
	}
	return store.Title{Server: server, Game: game}
}

// closeEvent lets the host end an event, once they confirm.
func (c *call) closeEvent(pressed button.Button) error {
	return c.act(pressed.ID, func(u *update, f fixture) (outcome, error) {
		e, ok := f.(*event)
		if !ok || e.Phase == store.Over {
			return outcome{}, errGone
		}
		if err := u.checkHost(e); err != nil {
			return outcome{}, err
		}
		if pressed.Action != button.ConfirmClose {
			return outcome{}, refuse(c.voice().ConfirmClose(e.ID))
		}
		if e.Format == store.Hill && e.Phase == store.Playing {
			return outcome{}, e.callOff(u, store.PlayedOut)
		}
		return outcome{}, e.callOff(u, store.Cancelled)
	})
}
