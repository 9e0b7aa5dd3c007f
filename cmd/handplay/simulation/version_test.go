package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/games"
	"handplay/games/gametest"
	"handplay/store"
)

// version is a match or an event as one commit left it.
type version struct {
	*store.Contest
	match *store.Match
	event *store.Event
	state games.State
	at    time.Time
	drawn map[drawing]string
}

func (v *version) players() []store.PlayerNo {
	var players []store.PlayerNo
	if v.match != nil {
		for _, seat := range v.match.Seats {
			players = append(players, seat.Player)
		}
		return append(players, v.match.Absent...)
	}
	for _, entrant := range v.event.Entrants {
		players = append(players, entrant.Player)
	}
	players = append(players, v.event.CoChampions...)
	return append(players, v.event.Host, v.event.Longest.Player, v.event.Record.Player)
}

// named lists everyone whom its cards can name.
func (v *version) named() []store.PlayerNo {
	if v.event != nil {
		return append(v.players(), v.event.Plan.Author, v.event.Plan.PrizeAuthor, v.Terms.Author, v.EndedBy)
	}
	named := append(v.players(), v.Terms.Author, v.EndedBy)
	for _, count := range v.match.Tally {
		named = append(named, count.Player)
	}
	return named
}

// story is what -narrate tells of a match.
func (v *version) story() string {
	if v.match == nil {
		return ""
	}
	text := fmt.Sprint("turn ", v.match.Turn, " clock ", v.match.Clock, " until ", v.Deadline.Time().Format(time.TimeOnly), " boardless ", v.Boardless)
	for _, seat := range v.match.Seats {
		text += fmt.Sprint(" | ", seat.DM, " old ", seat.OldDM, " follows ", seat.FollowsDM, " types ", seat.Types, " left ", seat.LeftDM)
	}
	return text
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (v *version) game() games.Game { return must(catalog.Find(string(v.Terms.Game))) }

func (v *version) variant() games.Variant {
	return must(v.game().Configure(games.Settings(v.Terms.GameRules)))
}

func (v *version) restore(saved []byte) games.State { return must(v.variant().Load(saved)) }

// deciding reports whether it is a decision that is taking first picks.
func (v *version) deciding() bool {
	return v.match != nil && v.match.Decides && v.Phase == store.Gathering
}

// view is the game as a spectator has it. Before a decision's first throw, that is any game's opening.
func (v *version) view() games.View {
	if v.load() == nil {
		return v.variant().Start(2, 1).View()
	}
	return v.load().View()
}

// load returns the game's state, or nil if there is none.
func (v *version) load() games.State {
	if v.state == nil && v.match != nil && v.match.State != nil {
		v.state = v.restore(v.match.State)
	}
	return v.state
}

// secrets lists the picks that are still to be revealed.
func (v *version) secrets() []string {
	if v.match == nil {
		return nil
	}
	if len(v.match.Games) == 0 {
		return slices.Sorted(maps.Values(v.match.FirstPicks))
	}
	var picks []string
	game := v.match.Games[len(v.match.Games)-1]
	for _, ply := range game.Plies[game.Revealed:] {
		picks = append(picks, ply.Move)
	}
	return picks
}

func (v *version) describe(pick string) string {
	untilTarget, _, _ := strings.Cut(gametest.English(v.view().Describe(games.Move(pick))), "seat ")
	return untilTarget
}

// drawing is one of the cards that a version can have.
type drawing struct {
	// seat is zero for the board.
	seat games.Seat
	// entrant is whose private board it is, between an arena's matches.
	entrant store.PlayerNo
	form    form
	// gone is how many of its players had been forgotten.
	gone   int
	notice notice
}

// form is a way to show a match to one of its players.
type form int

const (
	pressedDM form = iota
	typedDM
	privateCard
	privateBoard
)

// notice is what an answer can put on top of a card, to say that the input did nothing.
type notice int

const (
	noNotice notice = iota
	outdated
	tooEarly
)

var renderer = render.In("")

// cards makes a match's cards from a spectator's view alone.
func (v *version) cards(roster render.People) *render.MatchCards {
	m := v.match
	public := render.Match{
		Contest: v.Contest, Seats: m.Seats, Game: v.game(), Turn: m.Turn, InEvent: m.Event != 0, Rematch: m.RematchOf != 0, Tutorial: m.Tutorial,
		People: renderer.People(v.Server.ID, roster, v.named()...),
	}
	if public.Progress = m.Progress; !v.PrivateBoards && !v.InDM {
		public.Progress.Memory = nil
	}
	if v.InArena {
		public.Arena = m.Event
	}
	for _, game := range m.Games {
		public.Winners = append(public.Winners, games.Seat(game.Winner))
	}
	if state := v.load(); state != nil {
		public.View = state.View()
	}
	if m.Decides {
		public.Decision = &render.Decision{Opening: v.variant().Start(2, 1).View(), Picked: slices.Collect(maps.Keys(m.FirstPicks)), Absent: m.Absent, Throws: v.throws(), Tally: m.Tally, Scheduled: m.Schedule != 0}
	}
	if m.Previous != nil {
		public.Previous = v.restore(m.Previous).View()
	}
	return renderer.Match(public)
}

// throws splits a finished decision's moves into throws. Within one, the seats only rise.
func (v *version) throws() (throws [][]games.Ply) {
	if v.Phase != store.Over || v.load() == nil {
		return nil
	}
	last := len(v.match.Seats)
	for _, ply := range v.match.Games[0].Plies {
		if ply.Seat <= last {
			throws = append(throws, nil)
		}
		last = ply.Seat
		throws[len(throws)-1] = append(throws[len(throws)-1], games.Ply{Seat: games.Seat(ply.Seat), Move: games.Move(ply.Move)})
	}
	return throws
}

// card is what a seat is due. It is made from a spectator's view and that seat's own pick.
func (v *version) card(which drawing, roster render.People) chat.Card {
	seat := which.seat
	if v.event != nil {
		event := render.Event{Event: v.event, Catalog: catalog, People: renderer.People(v.Server.ID, roster, v.named()...)}
		if which.entrant != 0 {
			return renderer.ArenaBoard(event, which.entrant)
		}
		return renderer.Event(event)
	}
	if seat == 0 {
		return v.cards(roster).Board()
	}
	var pick games.Move
	if state := v.load(); state != nil {
		pick, _ = state.Pick(seat)
	}
	cards := v.cards(roster)
	return [...]func(games.Seat, games.Move) chat.Card{pressedDM: cards.DM, typedDM: cards.TypedDM, privateCard: cards.Personal, privateBoard: cards.PrivateBoard}[which.form](seat, pick)
}

// draw returns the words of one of a version's cards.
func (w *world) draw(v *version, which drawing) string {
	if text, ok := v.drawn[which]; ok {
		return text
	}
	card := v.card(which, w.roster(v, which.gone))
	switch which.notice {
	case outdated:
		card = renderer.Outdated(card)
	case tooEarly:
		card = renderer.TooEarly(card)
	case noNotice:
	}
	if v.drawn == nil {
		v.drawn = map[drawing]string{}
	}
	v.drawn[which] = words(card)
	return v.drawn[which]
}

// roster names a version's players, but for the first few to be forgotten.
func (w *world) roster(v *version, gone int) render.People {
	roster := render.People{}
	for _, player := range v.named() {
		if !slices.Contains(w.forgottenOf(v)[:gone], player) {
			roster[player] = w.ledger.people[player]
		}
	}
	return roster
}

func (w *world) forgottenOf(v *version) []store.PlayerNo {
	players := v.named()
	return slices.DeleteFunc(slices.Clone(w.ledger.forgotten), func(player store.PlayerNo) bool { return !slices.Contains(players, player) })
}

// seatOf returns someone's seat in a match, or zero.
func (w *world) seatOf(v *version, p *person) games.Seat {
	if v.match == nil || p == nil {
		return 0
	}
	return games.Seat(1 + slices.IndexFunc(v.match.Seats, func(seat store.Seat) bool { return w.personOf(seat.Player) == p }))
}

// playerIn returns someone's number in a match, or zero.
func (w *world) playerIn(v *version, p *person) store.PlayerNo {
	if seat := w.seatOf(v, p); seat != 0 {
		return v.match.Seats[seat-1].Player
	}
	return 0
}

// awaited lists the people whose move it is.
func (w *world) awaited(v *version) (people []*person) {
	if v.Phase != store.Playing || v.load() == nil {
		return nil
	}
	for _, seat := range v.load().View().Awaited() {
		if p := w.personOf(v.match.Seats[seat-1].Player); p != nil {
			people = append(people, p)
		}
	}
	return people
}

// stillIn reports whether someone has a part in a match that is being played.
func (w *world) stillIn(v *version, p *person) bool {
	return v.Phase == store.Playing && v.load().View().In(w.seatOf(v, p))
}

// guests lists the people who are in, and those who have yet to accept.
func (w *world) guests(v *version) (in, invited []*person) {
	add := func(player store.PlayerNo, accepted bool) {
		if p := w.personOf(player); p != nil && accepted {
			in = append(in, p)
		} else if p != nil {
			invited = append(invited, p)
		}
	}
	if v.match != nil {
		for _, seat := range v.match.Seats {
			add(seat.Player, seat.Accepted)
		}
		return in, invited
	}
	for _, entrant := range v.event.Entrants {
		add(entrant.Player, entrant.Accepted)
	}
	return in, invited
}

func (w *world) hostOf(v *version) *person {
	if v.event != nil {
		return w.personOf(v.event.Host)
	}
	return w.personOf(v.match.Seats[0].Player)
}
