package simulation

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// words spells out what a card shows, but for its deadlines.
func words(card chat.Card) string {
	var text strings.Builder
	text.Grow(1024)
	write := func(lines []chat.Line) {
		for _, line := range lines {
			for _, run := range line {
				text.WriteString(spell(run))
			}
			text.WriteByte('\n')
		}
	}
	text.WriteString(card.Title)
	for _, section := range card.Sections {
		write(section.Lines)
		if section.Table != nil {
			write(slices.Concat(section.Table.Rows...))
		}
	}
	for _, b := range allButtons(card) {
		text.WriteString("[" + spell(b.Icon) + b.Label + "|" + string(b.ID) + "|" + strconv.Itoa(int(b.Style)) + "|" + strconv.FormatBool(b.Disabled) + "]")
	}
	if card.Picture != nil {
		text.WriteString(card.Picture.Alt + strings.Join(card.Picture.Text, "\n"))
	}
	text.WriteString(card.Footer)
	return text.String()
}

func spell(run chat.Span) string {
	switch run := run.(type) {
	case chat.Plain:
		return string(run)
	case chat.Strong:
		return string(run)
	case chat.Code:
		return string(run)
	case chat.Mention:
		return run.Name
	case chat.Icon:
		return run.Name + run.Emoji
	case chat.Link:
		return run.Label + ">" + string(run.Message.ID)
	default:
		return ""
	}
}

func allButtons(card chat.Card) (all []chat.Button) {
	for _, section := range card.Sections {
		if section.Beside != nil {
			all = append(all, *section.Beside)
		}
		for _, row := range section.Buttons {
			all = append(all, row...)
		}
	}
	return all
}

// buttonsOf lists the buttons of a card that can be pressed and that do one of the actions.
func buttonsOf(card chat.Card, actions ...button.Action) (found []button.Button) {
	for _, b := range allButtons(card) {
		if decoded, _ := button.Decode(b.ID); !b.Disabled && slices.Contains(actions, decoded.Action) {
			found = append(found, decoded)
		}
	}
	return found
}

// subjectOf returns the match or event that the buttons of a board or a DM act on, or zero.
func subjectOf(card chat.Card) store.ID {
	own := buttonsOf(card, button.Pick, button.Resign, button.MatchRules, button.Accept, button.Join, button.Leave, button.Rematch, button.Review, button.MyBoard)
	if card.Tone == chat.Neutral || len(own) == 0 {
		return 0
	}
	return own[0].ID
}

// shows reports whether some words are a version's, as a reader may know it, and which of its cards they are.
func (w *world) shows(v *version, reader *person, text string, notices ...notice) (drawing, bool) {
	cards := []drawing{{}}
	switch seat := w.seatOf(v, reader); {
	case seat != 0 && v.PrivateBoards:
		cards = []drawing{{seat: seat, form: privateBoard}, {seat: seat, form: privateCard}}
	case seat != 0:
		cards = []drawing{{seat: seat, form: pressedDM}, {seat: seat, form: typedDM}, {}, {seat: seat, form: privateCard}}
	case reader != nil && v.event != nil && v.event.Format == store.Arena:
		for _, entrant := range v.event.Entrants {
			if w.personOf(entrant.Player) == reader {
				cards = append(cards, drawing{entrant: entrant.Player, form: privateBoard})
			}
		}
	}
	for gone := len(w.forgottenOf(v)); gone >= 0; gone-- {
		for _, notice := range notices {
			for _, card := range cards {
				if card.gone, card.notice = gone, notice; w.draw(v, card) == text {
					return card, true
				}
			}
		}
	}
	return drawing{}, false
}

// noticeWords spares find the drawing of a notice that a card does not have.
var noticeWords = map[notice]string{outdated: words(renderer.Outdated(chat.Card{})), tooEarly: words(renderer.TooEarly(chat.Card{}))}

// find returns the first of some versions that a card shows, or -1, and which of its cards it is.
func (w *world) find(versions []*version, reader *person, card chat.Card) (int, drawing) {
	text, moves := words(card), buttonsOf(card, button.Pick)
	possible := slices.DeleteFunc([]notice{outdated, tooEarly}, func(n notice) bool { return !strings.Contains(text, noticeWords[n]) })
	for _, notices := range [][]notice{{noNotice}, possible} {
		for i, v := range versions {
			if len(moves) > 0 && v.match != nil && v.match.Turn != moves[0].N {
				continue // drawing is most of the work
			}
			if which, ok := w.shows(v, reader, text, notices...); ok {
				return i, which
			}
		}
	}
	return -1, drawing{}
}

// about returns the match or event that a card is the board or a DM of, or zero.
func (w *world) about(m *message, card chat.Card) store.ID {
	id := subjectOf(card)
	// The result on an arena's private board can have the arena's buttons alone.
	mayBeResult := m.reader != nil && card.Tone != chat.Waiting && w.ledger.histories[id] != nil && w.latest(id).event != nil
	if id != 0 && !mayBeResult || card.Tone == chat.Neutral {
		return id
	}
	if m.about != 0 && m.reader == nil {
		return m.about
	}
	// One with no buttons is known by its words.
	channel, _, _ := strings.Cut(string(m.Channel), threadMark)
	for _, f := range slices.Backward(w.ledger.order) {
		if w.seatOf(f.latest, m.reader) != 0 || f.latest.Channel == store.ChannelID(channel) && (!m.isPrivate() || isGuest(m.Channel)) {
			if index, _ := w.find(f.versions[max(0, len(f.versions)-8):], m.reader, card); index >= 0 {
				return f.latest.ID
			}
		}
	}
	return id
}

// withoutEmblems takes out of some words the icons that stand for the games, which are hands too.
var withoutEmblems = func() *strings.Replacer {
	var pairs []string
	for _, game := range catalog {
		pairs = append(pairs, spell(chat.Icon(game.Info().Icon)), "")
	}
	return strings.NewReplacer(pairs...)
}()

// checkCard holds a card to showing a committed state, as its reader may know it, and no older one than before.
func (w *world) checkCard(m *message, card chat.Card) {
	text, id := words(card), w.about(m, card)
	if m.about = id; id != 0 && id != m.was {
		m.was, m.version = id, 0
	}
	f := w.ledger.histories[id]
	if f == nil {
		if id != 0 || m.reader == nil && moveWords.MatchString(withoutEmblems.Replace(text)) {
			w.fail(cardsSecret, "a card about nothing that was committed says %q", text)
		}
		return
	}
	w.checkPrivate(m, f.latest)
	if ahead, which := w.find(f.versions[m.version:], m.reader, card); ahead >= 0 {
		m.version, m.form = m.version+ahead, which.form
		f.noteShown(m)
	} else if behind, _ := w.find(f.versions, m.reader, card); behind >= 0 {
		w.fail(boardsAdvance, "message %s of %d went from version %d back to %d", m.name(), id, f.versions[m.version].Version, f.versions[behind].Version)
	} else {
		w.fail(cardsSecret, "message %s shows\n%s\nwhich is no state of %d that its reader may know; the latest is\n%s", m.name(), text, id,
			w.draw(f.latest, drawing{seat: w.seatOf(f.latest, m.reader)}))
	}
}

// showing is a turn as it reached one person, or with no reader the channel.
type showing struct {
	turn   int
	reader *person
}

func (f *history) noteShown(m *message) {
	if v := f.versions[m.version]; v.match != nil && f.shown[showing{v.match.Turn, m.reader}].IsZero() {
		f.shown[showing{v.match.Turn, m.reader}] = time.Now()
	}
}

// reached returns when a turn was first shown where someone could see it.
func (f *history) reached(turn int, p *person) (time.Time, bool) {
	board, dm := f.shown[showing{turn, nil}], f.shown[showing{turn, p}]
	if board.IsZero() || !dm.IsZero() && dm.Before(board) {
		return dm, !dm.IsZero()
	}
	return board, true
}

func (w *world) boardOf(v *version) *message {
	if v.Guest {
		return w.messages.announced[v.ID]
	}
	return w.messages.all[chat.MessageID(v.Board.Message)]
}

// current reports whether a card shows the latest state of a match or an event.
func (w *world) current(id store.ID, reader *person, card chat.Card) bool {
	f := w.ledger.histories[id]
	// Versions can differ in nothing but their link to the board.
	first := slices.IndexFunc(f.versions, func(v *version) bool { return v.Version == f.latest.Version })
	index, _ := w.find(f.versions[first:], reader, card)
	return index >= 0
}

// checkCaughtUp holds a board that the bot takes for up to date to being so.
func (w *world) checkCaughtUp(f *history) {
	if f.dropped && f.latest.PrivateBoards {
		w.checkPrivateBoardsCaughtUp(f)
	}
	board := w.boardOf(f.latest)
	if board == nil || !board.deleted.IsZero() || board.barred || w.waitedADay(f.latest) {
		return
	}
	// In a DM the last move may have been typed, and answered with a new board.
	if f.dropped && board.reader != nil && !w.current(f.latest.ID, nil, board.card) {
		board = board.reader.dms[f.latest.ID]
	}
	if !w.current(f.latest.ID, nil, board.card) {
		w.fail(boardsCatchUp, "board %s of %d is left at\n%s\nand not\n%s", board.ID, f.latest.ID, words(board.card), w.draw(f.latest, drawing{}))
	}
}
