package simulation

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// plant is a fault put between the bot and the world, to show that a check can fail.
type plant struct {
	breaks check
	// in is the kind of world that brings it out.
	in conditions
	// matches is how many to play, if fewer than usual, for a fault that makes each costly or that small worlds bring out as well.
	matches int
	rig     func(*world, *bot.Config)
	reply   func(*delivery) chat.Responder
}

type (
	decision = func(store.Tx) (*store.Changes, error)
	updater  func(context.Context, decision) error
	editor   func(context.Context, chat.Message, chat.Card) error
)

type riggedStore struct {
	store.Store
	update updater
}

func (s riggedStore) Update(ctx context.Context, decide decision) error { return s.update(ctx, decide) }

func rigUpdates(rig func(honest updater) updater) func(*world, *bot.Config) {
	return func(_ *world, config *bot.Config) { config.Store = riggedStore{config.Store, rig(config.Store.Update)} }
}

// tamper alters what each update writes.
func tamper(alter func(*store.Changes)) func(*world, *bot.Config) {
	return rigUpdates(func(honest updater) updater {
		return func(ctx context.Context, decide decision) error {
			return honest(ctx, func(tx store.Tx) (*store.Changes, error) {
				changes, err := decide(tx)
				if err == nil {
					alter(changes)
				}
				return changes, err
			})
		}
	})
}

// tamperWithPicks alters each game in play that has a secret pick.
func tamperWithPicks(alter func(*store.Match, *store.Game)) func(*world, *bot.Config) {
	return tamper(func(changes *store.Changes) {
		for _, m := range changes.Matches {
			if last := len(m.Games) - 1; last >= 0 && m.Games[last].Revealed < len(m.Games[last].Plies) {
				alter(m, &m.Games[last])
			}
		}
	})
}

type riggedPlatform struct {
	chat.Platform
	edit editor
}

func (p riggedPlatform) Edit(ctx context.Context, at chat.Message, card chat.Card) error {
	return p.edit(ctx, at, card)
}

func rigEdits(rig func(config *bot.Config, honest editor) editor) func(*world, *bot.Config) {
	return func(_ *world, config *bot.Config) {
		config.Platforms[0] = riggedPlatform{config.Platforms[0], rig(config, config.Platforms[0].Edit)}
	}
}

// peek reads the secret picks of a match from the store.
func peek(ctx context.Context, s store.Store, id store.ID) (picks []string) {
	_ = s.View(ctx, func(r store.Reader) error {
		m, err := r.Match(id)
		picks = (&version{match: m}).secrets()
		return err
	})
	return picks
}

// telling hands the secret picks to tell before each edit, whichever way it goes.
func telling(tell func(config *bot.Config, card *chat.Card, pick string)) plant {
	told := func(ctx context.Context, config *bot.Config, card chat.Card) chat.Card {
		for _, pick := range peek(ctx, config.Store, subjectOf(card)) {
			tell(config, &card, pick)
		}
		return card
	}
	return plant{
		rig: rigEdits(func(config *bot.Config, honest editor) editor {
			return func(ctx context.Context, at chat.Message, card chat.Card) error {
				return honest(ctx, at, told(ctx, config, card))
			}
		}),
		reply: rigTokens(func(h *token) cardWriter {
			return func(ctx context.Context, card chat.Card) error { return h.Edit(ctx, told(ctx, &h.holder.config, card)) }
		}),
	}
}

func (p plant) breaking(broken check) plant {
	p.breaks = broken
	return p
}

type neverDown struct{ chat.Platform }

func (neverDown) ConnectedSince(chat.ServerID) (time.Time, bool) { return time.UnixMilli(1), true }

func (neverDown) CatchUp(context.Context, chat.ServerID) error { return nil }

type riggedReply struct {
	chat.Responder
	private func(context.Context, chat.Card) (chat.Message, error)
}

func (r riggedReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	return r.private(ctx, card)
}

var plants = map[string]plant{
	"a store that hides its errors": {breaks: movesKept, in: conditions{often: fullDisk.name}, rig: rigUpdates(func(honest updater) updater {
		return func(ctx context.Context, decide decision) error {
			if err := honest(ctx, decide); !errors.Is(err, errDiskFull) {
				return err
			}
			return nil
		}
	})},
	"a store that forgets picks": {breaks: movesKept, rig: tamperWithPicks(func(m *store.Match, game *store.Game) {
		if m.Clock == store.ClockChecking {
			game.Plies = game.Plies[:game.Revealed]
		}
	})},
	"a store that loses results": {breaks: movesKept, rig: tamper(func(c *store.Changes) { c.Results = nil })},
	"a store that doubles picks": {breaks: movesOnce, rig: tamperWithPicks(func(_ *store.Match, game *store.Game) {
		game.Plies = append(game.Plies, game.Plies[len(game.Plies)-1])
	})},
	"a store that forgets which inputs it has seen": {breaks: movesOnce, in: conditions{often: retriedInput.name}, matches: 5, rig: tamper(func(c *store.Changes) {
		for _, player := range c.Players {
			player.Seen = nil
		}
		for _, m := range c.Matches {
			m.TurnOpened = 1
		}
	})},
	"a pick on a board": telling(func(_ *bot.Config, card *chat.Card, pick string) { card.Title += " " + pick }).breaking(cardsSecret),
	"a pick in a private answer": {breaks: cardsSecret, reply: func(d *delivery) chat.Responder {
		var told chat.Line
		if f := d.to.world.ledger.histories[d.move.ID]; f != nil {
			for _, pick := range f.latest.secrets() {
				told = append(told, chat.Plain("It is "+f.latest.describe(pick)))
			}
		}
		return riggedReply{d, func(ctx context.Context, card chat.Card) (chat.Message, error) {
			card.Sections = append(card.Sections, chat.Section{Lines: []chat.Line{told}})
			return d.Private(ctx, card)
		}}
	}},
	"a pick in the log": telling(func(config *bot.Config, _ *chat.Card, pick string) { config.Log.Debug("editing", "pick", pick) }).breaking(logsSecret),
	"a pick in a metric": telling(func(config *bot.Config, _ *chat.Card, pick string) {
		config.Observer.Delivery(platformName, pick)
	}).breaking(logsSecret),
	"a store that keeps finished matches": {breaks: everythingEnds, matches: 1, rig: tamper(func(c *store.Changes) { c.DropMatches = nil })},
	"a store that keeps finished events":  {breaks: everythingEnds, in: conditions{often: arenas}, matches: 1, rig: tamper(func(c *store.Changes) { c.DropEvents = nil })},
	"a store that keeps a forgotten name": {breaks: forgottenErased, rig: func(w *world, config *bot.Config) {
		tamper(func(c *store.Changes) {
			if len(c.DropPlayers) > 0 && len(c.Results) > 0 {
				c.Results[0].Terms.Penalty = w.ledger.people[c.DropPlayers[0]].Name
			}
		})(w, config)
	}},
	"a store that drops the losses of the forgotten": {breaks: lossesKept, rig: tamper(func(c *store.Changes) {
		if len(c.DropPlayers) > 0 {
			c.Results = nil
		}
	})},
	"players who are never freed": {breaks: listsEmptied, rig: tamper(func(c *store.Changes) {
		if len(c.Results) > 0 {
			c.Players = nil
		}
	})},
	"final edits that go nowhere": {breaks: boardsCatchUp, rig: rigEdits(func(_ *bot.Config, honest editor) editor {
		return func(ctx context.Context, at chat.Message, card chat.Card) error {
			if card.Tone == chat.Done {
				return nil
			}
			return honest(ctx, at, card)
		}
	})},
	"an old edit that lands late": {breaks: boardsAdvance, rig: rigEdits(func(_ *bot.Config, honest editor) editor {
		var first sync.Map
		return func(ctx context.Context, at chat.Message, card chat.Card) error {
			if old, again := first.LoadOrStore(at, card); again && len(buttonsOf(card, button.Pick)) > 0 {
				_ = honest(ctx, at, old.(chat.Card))
			}
			return honest(ctx, at, card)
		}
	})},
	"a platform that hides its outages": {breaks: nobodyForfeits, in: conditions{often: lostGateway.name}, rig: func(_ *world, config *bot.Config) {
		config.Platforms[0] = neverDown{config.Platforms[0]}
	}},
	"a store that loses the standings of timed-out matches": {breaks: standingsAgree, rig: tamper(func(c *store.Changes) {
		if len(c.Results) == 1 && c.Results[0].Ending == store.TimedOut {
			c.Standings = nil
		}
	})},
	"private answers that go nowhere": {breaks: inputsAnswered, reply: func(d *delivery) chat.Responder {
		return riggedReply{d, func(context.Context, chat.Card) (chat.Message, error) { return chat.Message{}, nil }}
	}},
	"edits that panic": {breaks: noErrors, rig: rigEdits(func(*bot.Config, editor) editor {
		return func(context.Context, chat.Message, chat.Card) error { panic("planted") }
	})},
}

func TestEachCheckCanFail(t *testing.T) {
	if !exhaustive {
		t.Skip("set HANDPLAY_TEST_EXHAUSTIVE, as .ci/run does")
	}
	all := maps.Clone(plants)
	maps.Copy(all, peoplePlants)
	maps.Copy(all, tokenPlants)
	maps.Copy(all, guestPlants)
	maps.Copy(all, banPlants)
	maps.Copy(all, rolePlants)
	maps.Copy(all, arenaPlants)
	maps.Copy(all, hostingPlants)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			planted := all[name]
			for seed := range uint64(60) {
				if how, caught := simulate(t, setup{seed: seed, plant: planted, conditions: planted.in}, cmp.Or(planted.matches, 10)).failures[planted.breaks]; caught {
					t.Logf("seed %d: %.200s", seed, how)
					return
				}
			}
			t.Errorf("no world found that it breaks %q", planted.breaks)
		})
	}
}

func TestASeedRepeats(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(max(3, *matches/worldSize)) {
		s := seeded(seed + 2)
		if first, second := simulate(t, s, 20), simulate(t, s, 20); first.trace.Sum64() != second.trace.Sum64() {
			t.Errorf("seed %d ran in two ways", s.seed)
		}
	}
}
