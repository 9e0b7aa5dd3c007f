package simulation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/games/gametest"
	"handplay/store"
)

// version is a match or an event as one commit left it.
type version struct {
	*store.Venue
	match *store.Match
	event *store.Event
	state games.State
	// drawn holds the words of each seat's card, and under zero the board's.
	drawn map[games.Seat]string
}

func (v *version) players() []store.PlayerNo {
	var players []store.PlayerNo
	if v.match != nil {
		for _, seat := range v.match.Seats {
			players = append(players, seat.Player)
		}
		return players
	}
	for _, entrant := range v.event.Entrants {
		players = append(players, entrant.Player)
	}
	return append(players, v.event.Host, v.event.Record.Player)
}

func (v *version) clock() string {
	if v.match == nil {
		return ""
	}
	return fmt.Sprint("turn ", v.match.Turn, " clock ", v.match.Clock, " until ", v.Deadline.Time().Format(time.TimeOnly))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (v *version) game() games.Game { return must(catalog.Find(string(v.Terms.Game))) }

func (v *version) restore(saved []byte) games.State {
	return must(must(v.game().Configure(games.Settings(v.Terms.GameRules))).Load(saved))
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
	if v.match == nil || len(v.match.Games) == 0 {
		return nil
	}
	var picks []string
	game := v.match.Games[len(v.match.Games)-1]
	for _, ply := range game.Plies[game.Revealed:] {
		picks = append(picks, ply.Move)
	}
	return picks
}

func (v *version) describe(pick string) string {
	untilTarget, _, _ := strings.Cut(gametest.English(v.load().View().Describe(games.Move(pick))), "seat ")
	return untilTarget
}

// draw words the card that a seat is due, from a spectator's view and that seat's own pick alone.
func (v *version) draw(seat games.Seat, people say.People) string {
	if text, ok := v.drawn[seat]; ok {
		return text
	}
	if v.event != nil {
		return words(say.In("").Event(say.Event{Event: v.event, Catalog: catalog, People: people}))
	}
	m := v.match
	public := say.Match{Venue: v.Venue, Seats: m.Seats, Game: v.game(), Turn: m.Turn, InEvent: m.Event != 0, Rematch: m.RematchOf != 0, People: people}
	for _, game := range m.Games {
		public.Winners = append(public.Winners, games.Seat(game.Winner))
	}
	var pick games.Move
	if state := v.load(); state != nil {
		if public.View = state.View(); seat != 0 {
			pick, _ = state.Pick(seat)
		}
	}
	if m.Previous != nil {
		public.Previous = v.restore(m.Previous).View()
	}
	if v.drawn == nil {
		v.drawn = map[games.Seat]string{}
	}
	if seat == 0 {
		v.drawn[seat] = words(say.In("").Match(public).Board())
	} else {
		v.drawn[seat] = words(say.In("").Match(public).Personal(seat, pick))
	}
	return v.drawn[seat]
}

// words spells out a card, but for its times and links.
func words(card chat.Card) string {
	var text strings.Builder
	text.Grow(1024)
	text.WriteString(card.Title)
	for _, section := range card.Sections {
		for _, line := range section.Lines {
			for i, run := range line {
				if i+1 < len(line) && run == chat.Plain(" ") && spell(line[i+1]) == "" {
					continue
				}
				text.WriteString(spell(run))
			}
			text.WriteByte('\n')
		}
		for _, row := range section.Buttons {
			for _, b := range row {
				text.WriteString("[" + b.Label + "|" + string(b.ID) + "|" + strconv.FormatBool(b.Disabled) + "]")
			}
		}
	}
	text.WriteString(card.Footer)
	return text.String()
}

func spell(run chat.Run) string {
	switch run := run.(type) {
	case chat.Plain:
		return string(run)
	case chat.Strong:
		return string(run)
	case chat.Code:
		return string(run)
	case chat.Mention:
		return run.Name
	default:
		return ""
	}
}

// subjectOf returns the match or event that a board or a DM shows, or zero for any other card.
func subjectOf(card chat.Card) store.ID {
	_, rest, _ := strings.Cut(card.Footer, "id ")
	digits, _, _ := strings.Cut(rest, " ")
	id, _ := strconv.Atoi(digits)
	if card.Tone == chat.Neutral {
		return 0
	}
	return store.ID(id)
}

// buttonsOf lists the buttons of a card that can be pressed and that do one of the actions.
func buttonsOf(card chat.Card, actions ...button.Action) []button.Button {
	var found []button.Button
	for _, section := range card.Sections {
		for _, row := range section.Buttons {
			for _, b := range row {
				if decoded, _ := button.Decode(b.ID); !b.Disabled && slices.Contains(actions, decoded.Action) {
					found = append(found, decoded)
				}
			}
		}
	}
	return found
}

// nameless reports whether a fixture has lost a name. Its cards then depend on when they were drawn.
func (w *world) nameless(f *fixture) bool {
	return slices.ContainsFunc(f.named, func(player store.PlayerNo) bool { return w.ledger.forgotten[player] })
}

// checkCard holds a card to showing a committed state, as its reader may know it, and no older one than before.
func (w *world) checkCard(m *message, card chat.Card) {
	text := withoutNotice(words(card))
	id := subjectOf(card)
	if id != m.about {
		m.about, m.version = id, 0
	}
	f := w.ledger.fixtures[id]
	if f == nil {
		if id != 0 || m.reader == nil && moveWords.MatchString(text) {
			w.fail(cardsSecret, "a card about nothing that was committed says %q", text)
		}
		return
	}
	if moves := buttonsOf(card, button.Pick); len(moves) > 0 && store.ChannelID(m.Channel) == f.latest.Channel && f.turnShown[moves[0].N].IsZero() {
		f.turnShown[moves[0].N] = time.Now()
	}
	if w.nameless(f) {
		return
	}
	shows := func(v *version) bool {
		seat := slices.IndexFunc(v.players(), func(player store.PlayerNo) bool { return m.reader != nil && w.personOf(player) == m.reader })
		return v.match != nil && seat >= 0 && v.draw(games.Seat(seat+1), w.ledger.people) == text || v.draw(0, w.ledger.people) == text
	}
	if ahead := slices.IndexFunc(f.versions[m.version:], shows); ahead >= 0 {
		m.version += ahead
	} else if behind := slices.IndexFunc(f.versions, shows); behind >= 0 {
		w.fail(boardsAdvance, "message %s of %d went from version %d back to %d", m.ID, id, f.versions[m.version].Version, f.versions[behind].Version)
	} else {
		w.fail(cardsSecret, "message %s shows\n%s\nwhich is no state of %d that its reader may know; the latest is\n%s", m.ID, text, id, f.latest.draw(0, w.ledger.people))
	}
}

func (w *world) boardOf(v *version) *message { return w.messages.all[chat.MessageID(v.Board.Message)] }

// checkCaughtUp holds a board that the bot takes for up to date to being so.
func (w *world) checkCaughtUp(f *fixture) {
	board := w.boardOf(f.latest)
	if board == nil || !board.deleted.IsZero() || w.nameless(f) {
		return
	}
	want := f.versions[len(f.versions)-1].draw(0, w.ledger.people)
	// In a DM the last move may have been typed, and answered with a new board.
	if f.dropped && board.reader != nil {
		board = board.reader.dms[f.latest.ID]
	}
	if got := withoutNotice(words(board.card)); got != want {
		w.fail(boardsCatchUp, "board %s of %d is left at\n%s\nand not\n%s", board.ID, f.latest.ID, got, want)
	}
}
