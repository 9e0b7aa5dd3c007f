package simulation

import (
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/store"
)

// These checks are the promise that nothing that one person sends stops, slows or spams another.

const (
	answerWithin  = time.Second
	timeoutWithin = 3 * time.Second
)

var overloaded = words(renderer.Refusal(&refusal.Refusal{Code: refusal.Overloaded}))

// checkServed looks at the first answer to an input.
func (w *world) checkServed(d *delivery, card *chat.Card) {
	if !w.healthy || d.from.cheats {
		return
	}
	if took := time.Since(d.arrived); took > answerWithin {
		w.fail(nobodySlowed, "input %d of %s, %+v, took %v", d.number, d.from.Name, d.in.Action, took)
	}
	if card != nil && card.Tone == chat.Neutral && (isRefusal(words(*card), overloaded) || isRefusal(words(*card), tryAgain)) {
		w.fail(nobodySlowed, "input %d of %s, %+v, was turned away", d.number, d.from.Name, d.in.Action)
	}
}

const promptTimeouts = "timeouts that were timed on a healthy connection"

// checkPunctual holds a deadline to being enforced at once, and to being put off only by trouble in its own contest.
func (w *world) checkPunctual(f *history, before *version, timedOut bool) {
	v := f.latest
	// A match with the computer waits for any move of its players' that needs a solve.
	if !w.healthy || v.Terms.Level != "" && slices.ContainsFunc(w.awaited(before), func(p *person) bool { return p.cheats }) {
		return
	}
	if timedOut {
		w.counts[promptTimeouts]++
		if late := w.hostTime().Sub(before.Deadline.Time()); late > timeoutWithin {
			w.fail(timeoutsPrompt, "%d ran out of time %v after its deadline", v.ID, late)
		}
		return
	}
	putOff := v.Phase == store.Gathering && v.Deadline > before.Deadline
	excused := false
	if v.match != nil && v.Phase == store.Playing {
		putOff = v.match.Turn == before.match.Turn && before.match.Clock != store.ClockHeld && v.match.Clock == store.ClockHeld
		shortened := v.InArena && v.match.TimeAllowed < before.Deadline.Time().Sub(w.hostTime())+time.Second
		putOff = putOff && !shortened
		excused = v.match.Extended && !before.match.Extended && slices.ContainsFunc(w.awaited(v), func(p *person) bool { return p.cheats })
	}
	if board := w.boardOf(before); putOff && !excused && (v.PrivateBoards || board != nil && board.deleted.IsZero() && !board.barred) {
		w.fail(timeoutsPrompt, "the deadline of %d was put off, though nothing was wrong with it", v.ID)
	}
}

// pestering is when each person has lately put things in front of others.
type pestering struct {
	// invitations holds those since the guest last took the host up.
	invitations map[[2]*person][]time.Time
	// boards is by process, since each keeps its own count.
	boards map[boardMaker][]time.Time
}

type boardMaker struct {
	*person
	*process
}

// within adds the present to some times, and keeps those of the last while.
func within(while time.Duration, times []time.Time) []time.Time {
	return slices.DeleteFunc(append(times, time.Now()), func(at time.Time) bool { return time.Since(at) > while })
}

// enterOpening takes in a contest that someone has just asked for.
func (w *world) enterOpening(v *version, by *process) {
	const (
		mostInvitations, mostBoards = 3, 12
		// A commit can come some seconds after the bot has counted it.
		invitationsWindow, boardsWindow = 29 * time.Minute, 50 * time.Second
	)
	seen, host := w.ledger.pestering, w.hostOf(v)
	if v.Server.ID == "" || v.match != nil && v.match.Event != 0 {
		return
	}
	maker := boardMaker{host, by}
	if seen.boards[maker] = within(boardsWindow, seen.boards[maker]); len(seen.boards[maker]) > mostBoards {
		w.fail(nobodySpammed, "%s has opened %d boards in a minute", host.Name, len(seen.boards[maker]))
	}
	_, invited := w.guests(v)
	for _, guest := range invited {
		w.checkNotBlocked(host, guest)
		pair := [2]*person{host, guest}
		if seen.invitations[pair] = within(invitationsWindow, seen.invitations[pair]); len(seen.invitations[pair]) > mostInvitations {
			w.fail(nobodySpammed, "%s has challenged %s %d times running", host.Name, guest.Name, len(seen.invitations[pair]))
		}
	}
}

// enterAcceptances lets a host invite again those who have just taken them up.
func (w *world) enterAcceptances(before, v *version) {
	in, _ := w.guests(v)
	_, invited := w.guests(before)
	for _, guest := range invited {
		if slices.Contains(in, guest) {
			delete(w.ledger.pestering.invitations, [2]*person{w.hostOf(v), guest})
		}
	}
}
