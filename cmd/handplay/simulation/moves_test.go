package simulation

import (
	"slices"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/games"
	"handplay/store"
)

// move is a person's move as it was committed.
type move struct {
	button.Button
	at           time.Time
	typed        bool
	acknowledged bool
}

// fits reports whether an intent asks for the move.
func (m *move) fits(i *intent) bool {
	return i.move.Arg == m.Arg && (i.move.ID == 0 || i.move.ID == m.ID && i.move.N == m.N)
}

// enterMoves compares two successive records of a match, and reports whether a person moved.
func (w *world) enterMoves(f *history, before *store.Match, v *version) (moved bool) {
	after := v.match
	if len(after.Games) < len(before.Games) {
		w.fail(movesKept, "match %d lost a game", v.ID)
	}
	moved = w.enterFirstPicks(f, before, after)
	for g, game := range after.Games {
		var old store.Game
		if g < len(before.Games) {
			old = before.Games[g]
		}
		rest := game.Plies
		for i, ply := range old.Plies {
			if len(rest) > 0 && rest[0] == ply {
				rest = rest[1:]
			} else if discarded := i >= old.Revealed && (v.Phase == store.Over || !v.load().View().In(games.Seat(ply.Seat))); !discarded {
				w.fail(movesKept, "match %d lost the move %v of seat %d", v.ID, ply.Move, ply.Seat)
			}
		}
		for _, ply := range rest {
			tieBreak := after.Decides && f.moved[games.Seat(ply.Seat)] // the bot throws those
			f.moved[games.Seat(ply.Seat)] = true
			if tieBreak {
				continue
			}
			player := after.Seats[ply.Seat-1].Player
			if first := before.FirstPicks[player]; first != "" {
				if first != ply.Move {
					w.fail(movesKept, "decision %d threw %q for a first pick of %q", v.ID, ply.Move, first)
				}
			} else if p := w.personOf(player); p != nil {
				moved = true
				w.enterMove(f, p, &move{Button: button.Button{ID: v.ID, N: before.Turn, Arg: ply.Move}, at: time.Now()})
			}
		}
	}
	return moved
}

// enterFirstPicks is enterMoves for the picks that a decision holds until it throws.
func (w *world) enterFirstPicks(f *history, before, after *store.Match) (moved bool) {
	for _, seat := range after.Seats {
		old, pick := before.FirstPicks[seat.Player], after.FirstPicks[seat.Player]
		switch {
		case old == "" && pick != "":
			moved = true
			w.enterMove(f, w.personOf(seat.Player), &move{Button: button.Button{ID: after.ID, Arg: pick}, at: time.Now()})
		case old != pick && after.Phase == store.Gathering:
			w.fail(movesKept, "decision %d changed a first pick from %q to %q", after.ID, old, pick)
		}
	}
	for _, player := range after.Absent {
		if before.FirstPicks[player] != "" {
			w.fail(movesKept, "decision %d calls player %d absent, who picked", after.ID, player)
		}
	}
	return moved
}

// enterMove finds the input behind a new move. A press serves for its own turn, and a typed move for one.
func (w *world) enterMove(f *history, p *person, made *move) {
	w.counts["moves"]++
	w.countRecoveries(p, ownerOf(f.latest))
	// Someone who has left a decision may join it again.
	if made.N > 0 && slices.ContainsFunc(w.ledger.moves[p], func(m *move) bool { return m.ID == made.ID && m.N == made.N }) {
		w.fail(movesOnce, "%s moved twice in turn %d of match %d", p.Name, made.N, made.ID)
	}
	w.ledger.moves[p] = append(w.ledger.moves[p], made)
	var typed *intent
	for _, d := range w.inFlight {
		switch {
		case d.from != p:
		case d.anyMove || made.fits(d.intent) && d.move.ID != 0:
			return
		case made.fits(d.intent) && !d.applied && f.couldSee(p, made.N, d.in.Time):
			typed = d.intent
		}
	}
	if typed == nil {
		w.fail(movesOnce, "%s did not send %q for turn %d of match %d", p.Name, made.Arg, made.N, made.ID)
		return
	}
	typed.applied, made.typed = true, true
	w.counts["moves that were typed"]++
}

// reaction is less than anyone takes to read a turn and type a move.
const reaction = 500 * time.Millisecond

// couldSee reports whether a turn had begun at some time, and had reached someone or was just about to.
func (f *history) couldSee(p *person, turn int, at time.Time) bool {
	opened := f.versions[slices.IndexFunc(f.versions, func(v *version) bool { return v.match.Turn == turn })].at
	reached, ok := f.reached(turn, p)
	return ok && !at.Before(opened) && !at.Before(reached.Add(-reaction))
}

var tryAgain = words(renderer.Refusal(&refusal.Refusal{Code: refusal.TryAgain}))

// isRefusal reports whether some words are those of a refusal, whichever buttons lead on from it.
func isRefusal(text, refused string) bool { return strings.HasPrefix(text, refused) }

// confirmedInWords counts the moves that were answered with a sentence, and not with a board.
const confirmedInWords = "moves that were confirmed in words"

// acknowledges reports whether a player would take an answer to mean that their move is in.
func (w *world) acknowledges(d *delivery, card *chat.Card) bool {
	if card == nil {
		// Silence is also the answer to a repeat of a command, and to a press on a stale DM.
		return d.move.ID != 0 && !d.in.Direct()
	}
	text := words(*card)
	if f := w.ledger.histories[w.about(&message{reader: d.from}, *card)]; f != nil {
		if f.latest.event != nil || d.move.ID != 0 && d.move.ID != f.latest.ID {
			return false // a press on an arena's board that had fallen behind brings what has come since
		}
		_, which := w.find(f.since(d.arrived), d.from, *card)
		return which.notice == noNotice
	}
	for _, f := range w.ledger.order {
		if w.seatOf(f.latest, d.from) != 0 && (d.move.ID == 0 || d.move.ID == f.latest.ID) && w.confirms(f.since(d.arrived), d, text) {
			w.counts[confirmedInWords]++
			return true
		}
	}
	return false
}

// confirms reports whether some words are those for a move made in one of the versions, and shown by that or the next.
func (w *world) confirms(versions []*version, d *delivery, text string) bool {
	for i, before := range versions {
		playing := before.Phase == store.Playing && slices.Contains(before.view().Legal(w.seatOf(before, d.from)), games.Move(d.move.Arg))
		if !playing && (!before.deciding() || !slices.Contains(before.view().Legal(1), games.Move(d.move.Arg))) {
			continue
		}
		for _, v := range versions[i:min(i+2, len(versions))] {
			if words(v.cards(w.roster(v, len(w.forgottenOf(v)))).Played(before.view().Describe(games.Move(d.move.Arg)))) == text {
				return true
			}
		}
	}
	return false
}

// since lists the versions that have been the latest at or after a time.
func (f *history) since(at time.Time) []*version {
	first := len(f.versions) - 1
	for first > 0 && !f.versions[first].at.Before(at) {
		first--
	}
	return f.versions[first:]
}

func (w *world) checkAnswerToMove(d *delivery, card *chat.Card) {
	if f := w.ledger.histories[d.move.ID]; f != nil && card != nil && card.Tone == chat.Neutral {
		w.checkSentence(d, f, words(*card))
		if w.weather.diskFull && isRefusal(words(*card), tryAgain) {
			f.turnedAway[d.from] = d.arrived
		}
	}
	if card != nil {
		w.checkNotEarly(d, *card)
	}
	if !w.acknowledges(d, card) {
		return
	}
	at := time.Now()
	if press, _ := d.in.Action.(chat.Press); !isGuest(press.Message.Channel) {
		w.claimMove(d, at)
		return
	}
	// A press that is refused first brings a guest's board up to date, and then says why.
	w.after(time.Minute, func() {
		if !d.toldMore && !d.to.dead() {
			w.claimMove(d, at)
		}
	})
}

// claimMove finds the move that an input was told, at some time, that it had made.
func (w *world) claimMove(d *delivery, at time.Time) {
	w.counts["moves that were acknowledged"]++
	broken := movesKept
	var own *move
	for _, made := range w.ledger.moves[d.from] {
		switch {
		case !made.fits(d.intent) || made.at.Before(d.arrived) || made.at.After(at):
		case made.acknowledged:
			broken = movesOnce
		// Typed words can also fit a press in another match, whose own answer is still to come.
		case own == nil || made.typed:
			own = made
		}
	}
	if own != nil {
		own.acknowledged = true
		return
	}
	w.fail(broken, "input %d of %s, %+v, was acknowledged with no move of its own in the store", d.number, d.from.Name, d.move)
}

// checkSentence looks in a short answer for a pick that is still secret, and that its reader has never made.
func (w *world) checkSentence(d *delivery, f *history, text string) {
	for _, pick := range f.latest.secrets() {
		gesture, _, _ := strings.Cut(pick, " ")
		same := func(move string) bool { return strings.HasPrefix(move, gesture) }
		own := same(d.move.Arg) || slices.ContainsFunc(w.ledger.moves[d.from], func(m *move) bool { return m.ID == d.move.ID && same(m.Arg) })
		if f.latest.Terms.Game != "duel" {
			own = d.move.Arg == pick || slices.ContainsFunc(w.ledger.moves[d.from], func(m *move) bool { return m.ID == d.move.ID && m.Arg == pick })
		}
		// A bare "block" is also in refusals, so only a description with figures tells.
		described := f.latest.describe(pick)
		if !own && strings.ContainsAny(described, "0123456789") && strings.Contains(text, " "+described) {
			w.fail(cardsSecret, "%s was told %q while that pick is secret in match %d", d.from.Name, text, d.move.ID)
		}
	}
}
