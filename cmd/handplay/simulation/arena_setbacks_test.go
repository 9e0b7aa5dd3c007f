package simulation

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

const arenasGoOn check = "an arena goes on through a kill, an expired token and a dismissed board"

// scriptedArena has three entrants, of whom the host leaves at once. So the other two are paired, again and again.
type scriptedArena struct {
	*world
	id             store.ID
	host, ann, bob *person
}

func openArena(w *world) scriptedArena {
	w.quirks.tokenLife = 15 * time.Minute
	w.wait(restartPatience)
	w.openEvent("tournament duel arena length=30m", 3)
	a := scriptedArena{world: w, host: w.person("entrant0"), ann: w.person("entrant1"), bob: w.person("entrant2")}
	a.id = w.ledger.order[0].latest.ID
	w.do(w.onBoard(a.host, a.id, button.Leave, ""))
	w.wait(2 * time.Second)
	return a
}

func (a scriptedArena) expect(holds bool, what string) {
	if !holds {
		a.fail(arenasGoOn, "it is not so that %s", what)
	}
}

// move presses a move on someone's board, which must show the newest match as it is.
func (a scriptedArena) move(p *person, move string) {
	board := p.boards[a.id]
	if board == nil || !board.deleted.IsZero() || !a.current(a.newest(), p, board.card) {
		a.expect(false, p.Name+" can see their match")
		return
	}
	a.do(a.onBoard(p, a.newest(), button.Pick, move))
}

// playOut has ann win the newest match.
func (a scriptedArena) playOut() {
	id := a.newest()
	a.move(a.ann, "thumb")
	a.move(a.bob, "pinky")
	a.wait(2 * time.Second)
	a.expect(a.latest(id).Ending == store.PlayedOut, "the match was played out")
}

func playThroughKill(w *world) {
	a := openArena(w)
	w.healthy = false
	w.restartAfter(time.Second)
	w.do(w.typeMove(a.ann, "", "block"))
	w.do(w.typeMove(a.bob, "", "block"))
	w.wait(2 * time.Minute)
	a.expect(w.latest(w.newest()).Phase == store.Playing, "the clock waits for a press")
	for _, p := range []*person{a.ann, a.bob} {
		w.do(w.askForBoard(p, a.id))
	}
	a.playOut()
}

func playThroughExpiry(w *world) {
	a := openArena(w)
	first := w.newest()
	a.playOut()
	for _, p := range []*person{a.ann, a.bob} {
		for _, t := range w.tokensFor(p, a.id) {
			t.expires = time.Now().Add(-time.Minute)
		}
	}
	w.wait(time.Minute)
	a.expect(w.newest() == first, "nobody is paired")
	for _, p := range []*person{a.ann, a.bob} {
		pings := slices.DeleteFunc(slices.Clone(w.messages.order), func(m *message) bool {
			return m.about != 0 || len(buttonsOf(m.card, button.MyBoard)) == 0 || !slices.Contains(m.card.Notify, p.ID)
		})
		a.expect(len(pings) == 1, p.Name+" is pinged once")
		w.do(w.askForBoard(p, a.id))
	}
	w.runUntil(time.Minute, func() bool { return w.newest() != first })
	w.wait(time.Second)
	a.playOut()
}

func playThroughDismissal(w *world) {
	a := openArena(w)
	a.playOut()
	w.runUntil(time.Minute, func() bool { return w.latest(w.newest()).Phase == store.Playing })
	missed := w.newest()
	w.wait(time.Second)
	w.dismiss(a.ann.boards[a.id])
	a.move(a.bob, "thumb")
	w.wait(40 * time.Second)
	a.expect(w.latest(missed).Ending == store.Walkover && w.newest() == missed, "her clock runs out, and she is paused")
	w.do(w.askForBoard(a.ann, a.id))
	w.runUntil(time.Minute, func() bool { return w.newest() != missed })
	w.wait(time.Second)
	a.playOut()
}

func playThroughFailedEdit(w *world) {
	a := openArena(w)
	w.healthy = false
	a.move(a.ann, "block")
	w.submit(w.onBoard(a.bob, w.newest(), button.Pick, "block"))
	w.weather.sendsFail = true
	w.wait(500 * time.Millisecond)
	w.weather.sendsFail = false
	w.wait(10 * time.Second)
	a.playOut()
}

// immortalToken never admits that it has expired.
type immortalToken struct{ chat.EditToken }

func (immortalToken) Left() int { return 4 }

// privateTokenRig alters each token for a private message.
type privateTokenRig struct {
	*delivery
	alter func(*token) chat.EditToken
}

func (r privateTokenRig) EditToken() chat.EditToken    { return r.rig(r.delivery.EditToken()) }
func (r privateTokenRig) PrivateToken() chat.EditToken { return r.rig(r.delivery.PrivateToken()) }

func (r privateTokenRig) rig(honest chat.EditToken) chat.EditToken {
	if t, ok := honest.(*token); ok && t.reader != nil {
		return r.alter(t)
	}
	return honest
}

func rigPrivateTokens(alter func(*token) chat.EditToken) func(*delivery) chat.Responder {
	return func(d *delivery) chat.Responder { return privateTokenRig{d, alter} }
}

func rigPrivateEdits(edit func(*token) cardWriter) func(*delivery) chat.Responder {
	return rigPrivateTokens(func(t *token) chat.EditToken { return &riggedToken{t, edit} })
}

// Each story is played on both kinds of platform. It breaks no promise, and with each fault planted it breaks the one named.
func TestAnArenaGoesOnThroughSetbacks(t *testing.T) {
	for name, story := range map[string]struct {
		play func(*world)
		// counted shows that the setback really came about.
		counted string
		plants  map[string]plant
	}{
		"a kill": {playThroughKill, movesAfterKill, map[string]plant{
			"clocks that do not wait": {breaks: arenasGoOn, rig: rigPlatform(func(_ *world, p chat.Platform) chat.Platform { return neverDown{p} })},
			"matches that are posted": {breaks: privateMatchesQuiet, rig: tamperWithMatches(func(m *store.Match) { m.PrivateBoards = false })},
		}},
		"an expired token": {playThroughExpiry, movesAfterExpiry, map[string]plant{
			"tokens that never seem to expire": {breaks: pairedWithBoards, reply: rigPrivateTokens(func(t *token) chat.EditToken { return immortalToken{t} })},
			"nobody is pinged":                 {breaks: arenasGoOn, rig: tamper(func(c *store.Changes) { c.Jobs = nil })},
		}},
		"a dismissed board": {playThroughDismissal, movesAfterDismissal, map[string]plant{
			"no new board for a dismissed one": {breaks: arenasGoOn, reply: func(d *delivery) chat.Responder {
				if slices.ContainsFunc(slices.Collect(maps.Values(d.from.boards)), func(m *message) bool { return !m.deleted.IsZero() }) {
					return riggedReply{d, func(ctx context.Context, _ chat.Card) (chat.Message, error) {
						return chat.Message{}, d.Acknowledge(ctx)
					}}
				}
				return d
			}},
			"a streak that absence ends": {breaks: absenteesKeepAll, rig: tamperWithArenas(func(e *store.Event) {
				for i := range e.Entrants {
					if e.Entrants[i].Withdrawn {
						e.Entrants[i].Tally.Streak = 0
					}
				}
			})},
			"a match that is shown again after the next": {breaks: privateBoardsAdvance, reply: rigPrivateEdits(func(t *token) cardWriter {
				return func(ctx context.Context, card chat.Card) error {
					earlier, showedMatch := t.private.card, t.private.newestMatch != 0
					err := t.Edit(ctx, card)
					if showedMatch && len(buttonsOf(card, button.Pick)) > 0 {
						_ = t.Edit(ctx, earlier) // the story has no faults
					}
					return err
				}
			})},
			"results that go nowhere": {breaks: boardsCatchUp, reply: rigPrivateEdits(func(t *token) cardWriter {
				return func(ctx context.Context, card chat.Card) error {
					if len(buttonsOf(card, button.MyBoard)) > 0 {
						return nil
					}
					return t.Edit(ctx, card)
				}
			})},
		}},
		"a failed edit": {playThroughFailedEdit, privateEdits, map[string]plant{
			"a board that the channel sees": {breaks: privateBoardsHidden, reply: rigPrivateEdits(func(t *token) cardWriter {
				return func(ctx context.Context, card chat.Card) error {
					_, err := platform{t.holder}.Post(ctx, t.message.Channel, "", card)
					return err
				}
			})},
		}},
	} {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(name, " with seed ", seed), func(t *testing.T) {
				t.Parallel()
				w := inWorld(t, setup{seed: seed, conditions: healthy}, story.play)
				if w.report(t); w.counts[story.counted] == 0 {
					t.Errorf("there were no %s", story.counted)
				}
				for fault, planted := range story.plants {
					if failures := inWorld(t, setup{seed: seed, conditions: healthy, plant: planted}, story.play).failures; failures[planted.breaks] == "" {
						t.Errorf("%s does not break %q, only %v", fault, planted.breaks, failures)
					}
				}
			})
		}
	}
}
