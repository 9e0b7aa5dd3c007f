package simulation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// A private message is one that only its reader sees. It has no id, so only a press on it or a token can change it.
// Its reader can dismiss it, and the platform then goes on taking edits of it as if nothing had happened.

func (m *message) isPrivate() bool { return m.ID == "" }

// isPrivateBoard reports whether it shows a match, or an arena between matches, as a private board does.
func (m *message) isPrivateBoard() bool { return m.about != 0 && m.form == privateBoard }

// What happens to private boards.
const (
	privateEdits     = "edits of a private board through a token"
	privateFollowUps = "edits of a private board that were new messages"
	privatePractices = "practices on a private board"
	arenaMatches     = "matches in an arena"
)

// showPrivately answers an input with a new private message.
func (d *delivery) showPrivately(card chat.Card) {
	d.shownPrivately = &message{Message: chat.Message{Channel: d.in.Channel}, server: d.in.Server, reader: d.from}
	d.to.world.editPrivate(d.shownPrivately, card)
}

func (w *world) editPrivate(m *message, card chat.Card) {
	m.previous, m.card = m.card, card
	w.show(m, card)
	if m.isPrivateBoard() {
		m.owner = ownerOf(w.latest(m.about))
		if m.deleted.IsZero() {
			m.reader.boards[m.owner] = m
		}
		w.ledger.histories[m.about].shownPrivately[m.reader] = card
		if w.strikes(dismissedBoard) {
			w.after(w.between(0, 5*time.Second), func() { w.dismiss(m) })
		}
	}
	if w.crowd != nil && m.deleted.IsZero() {
		w.crowd.notice(m)
	}
}

// ownerOf returns the arena or the practice that a contest's private boards last as long as.
func ownerOf(v *version) store.ID {
	if v.match != nil {
		return cmp.Or(v.match.Event, v.ID)
	}
	return v.ID
}

// dismiss has a private board's reader close it. One of a crowd may later ask for another.
func (w *world) dismiss(m *message) {
	w.remove(m)
	w.noteSetback(m.reader, m.owner, movesAfterDismissal)
	if w.crowd != nil && w.chance(0.8) {
		w.after(w.between(time.Second, 40*time.Second), func() { w.submit(w.askForBoard(m.reader, m.owner)) })
	}
}

// askForBoard presses My board on an arena's table, or opens a practice from the list of one's matches.
func (w *world) askForBoard(p *person, owner store.ID) *intent {
	if v := w.latest(owner); v.event != nil && w.boardOf(v) != nil {
		return w.onBoard(p, owner, button.MyBoard, "")
	}
	return w.press(p, w.privateCardOf(owner), button.Button{Action: button.Open, ID: owner}.Encode())
}

// boardFor returns the board on which someone plays a match or follows an event, or nil.
func (w *world) boardFor(p *person, v *version) *message {
	if v.PrivateBoards {
		return p.boards[ownerOf(v)]
	}
	return w.boardOf(v)
}

func (d *delivery) PrivateToken() chat.EditToken {
	if d.shownPrivately == nil {
		return nil
	}
	return d.privateToken(d.shownPrivately, true)
}

func (d *delivery) privateToken(m *message, unpressed bool) *token {
	w, t := d.to.world, d.newToken(m.Message)
	t.private, t.reader, t.unpressed = m, m.reader, unpressed
	w.mu.Lock()
	defer w.mu.Unlock()
	m.reader.tokens = append(m.reader.tokens, t)
	return t
}

// editPrivate is Edit for a private message, once the platform has accepted the token.
func (h *token) editPrivate(card chat.Card) error {
	w, m := h.holder.world, h.private
	if w.isArchived(m.Channel) {
		h.left.Store(0)
		return errArchived
	}
	w.counts[privateEdits]++
	if h.unpressed && !w.quirks.editsUnpressed {
		w.counts[privateFollowUps]++
		next := *m
		next.deleted, m.looks = time.Time{}, m.looks+1 // its reader turns to the new one
		m, h.private = &next, &next
	}
	if w.editPrivate(m, card); !m.isPrivateBoard() {
		w.fail(cardsSecret, "%s's private board shows %q, which is no state of theirs", m.reader.Name, words(card))
	}
	return nil
}

// tokensFor lists, newest first, the tokens that running processes hold for someone's private board.
// A new private message makes those of the messages before it worthless, since they may have been dismissed.
// So does a token whose edits never run out.
func (w *world) tokensFor(p *person, owner store.ID) (held []*token) {
	w.mu.Lock()
	defer w.mu.Unlock()
	replaced := map[*process]bool{}
	for _, t := range slices.Backward(p.tokens) {
		if t.private.owner == owner && !t.holder.dead() && !replaced[t.holder] {
			held, replaced[t.holder] = append(held, t), t.unpressed || w.quirks.tokenEdits == chat.Unlimited
		}
	}
	return held
}

// canWrite reports whether a token that came before some time would now write someone's private board, with edits to spare.
func (w *world) canWrite(p *person, owner store.ID, before time.Time, spare int) bool {
	return slices.ContainsFunc(w.tokensFor(p, owner), func(t *token) bool {
		return t.given.Before(before) && time.Now().Before(t.expires) && !t.told.Load() && int(t.left.Load()) > spare
	})
}

// lookAtPrivateBoard acts on a private board, and reports whether it is worth another look.
func (c *crowd) lookAtPrivateBoard(m *message, v *version) bool {
	p, roll := m.reader, c.random.IntN(100)
	switch {
	case c.latest(m.owner).Phase == store.Over:
		if v.Phase == store.Over && !c.satisfied() && roll < 12 {
			c.try(p, m, button.Rematch)
		}
		return false
	case v.match != nil && v.Phase == store.Playing:
		if slices.Contains(c.awaited(v), p) && roll >= 3 {
			c.play(p, m)
		} else if roll < 30 {
			c.try(p, m, button.Open) // Refresh
		}
		return true
	case roll < 4 || c.satisfied() && roll < 30:
		c.try(p, m, button.Leave)
	case roll < 8:
		c.try(p, m, button.ArenaTable)
	case roll < 20 || roll < 60 && len(buttonsOf(m.card, button.Leave)) == 0 && !c.satisfied():
		c.try(p, m, button.MyBoard) // Refresh, or Play on
	}
	return !c.satisfied() && c.chance(0.5)
}

// answerBoardPing has most of those who are called for want of a board ask for one.
func (c *crowd) answerBoardPing(m *message) {
	for _, user := range m.card.Notify {
		if c.chance(0.8) {
			c.after(c.between(0, 5*time.Second), func() { c.try(c.messages.people[user], m, button.MyBoard) })
		}
	}
}

const (
	privateBoardsHidden  check = "a private board is shown to its player alone"
	privateBoardsAdvance check = "a private board never goes back to an earlier match"
	privateMatchesQuiet  check = "a match on private boards opens no DM and posts nothing"
)

// isPlayedPrivately holds for every match of an arena, however its record says that it is shown.
func isPlayedPrivately(v *version) bool {
	return v.match != nil && (v.InArena || v.PrivateBoards)
}

// checkPrivate looks at a card about a contest, before the message takes it in.
func (w *world) checkPrivate(m *message, v *version) {
	if !isPlayedPrivately(v) {
		return
	}
	if w.seatOf(v, m.reader) == 0 {
		w.fail(privateBoardsHidden, "match %d was shown in %s, to someone who has no seat in it", v.ID, m.Channel)
	}
	if m.isPrivate() && v.ID < m.newestMatch && ownerOf(v) == m.owner {
		w.fail(privateBoardsAdvance, "%s's board went from match %d back to %d", m.reader.Name, m.newestMatch, v.ID)
	}
	m.newestMatch = v.ID
}

// checkMayPost looks at a post of the bot's own, whose key begins with the id of its contest.
func (w *world) checkMayPost(channel chat.ChannelID, key string) {
	prefix, _, _ := strings.Cut(key, ".")
	id, _ := strconv.ParseUint(prefix, 36, 64) // other keys name no contest
	if f := w.ledger.histories[store.ID(id)]; f != nil && isPlayedPrivately(f.latest) {
		w.fail(privateMatchesQuiet, "match %d has a post in %s", id, channel)
	}
}

// checkPrivateBoardsCaughtUp holds a match that is being dropped to having shown its end to each player who could be shown it.
func (w *world) checkPrivateBoardsCaughtUp(f *history) {
	v := f.latest
	changed := f.versions[len(f.versions)-1].at
	replaced := v.Ending == store.Cancelled && isPractice(v) // by the next practice, which has a board of its own
	for _, seat := range v.match.Seats {
		p := w.personOf(seat.Player)
		if p == nil || slices.Contains(w.ledger.forgotten, seat.Player) || replaced || !w.canWrite(p, ownerOf(v), changed, 1) {
			continue
		}
		// Once they are paired again, the board is that match's to keep up to date, and it is checked in its turn.
		movedOn := slices.ContainsFunc(w.ledger.order, func(later *history) bool {
			return later.latest.ID > v.ID && ownerOf(later.latest) == ownerOf(v) && w.seatOf(later.latest, p) != 0
		})
		if !movedOn && !w.current(v.ID, p, f.shownPrivately[p]) {
			w.fail(boardsCatchUp, "%s's private board of %d is left at\n%s", p.Name, v.ID, words(f.shownPrivately[p]))
		}
	}
}
