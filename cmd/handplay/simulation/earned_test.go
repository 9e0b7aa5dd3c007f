package simulation

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// These checks are the promise that a title, a place or a penalty was earned.
const (
	seedsByLot        check = "the order of joining decides no seed"
	levelPlayersShare check = "players who finish level share first place"
	championsMoved    check = "a champion has made a move"
	waitsAreShort     check = "nobody keeps an arena's opponent waiting long"
	turnsWereShown    check = "nobody loses on a turn that they were never shown"
)

// checkEarned takes in a commit to a match or an event.
func (w *world) checkEarned(f *history, before *version) {
	switch v := f.latest; {
	case v.match != nil:
		w.checkWait(f, before)
		w.checkDecision(v)
	case before.Phase == store.Gathering && v.Phase == store.Playing:
		w.checkSeeds(before.event, v.event)
	case before.Phase != store.Over && v.Ending == store.PlayedOut:
		w.checkChampions(v.event)
	}
}

// checkSeeds fails once newcomers have kept their order of joining more often than luck can explain.
func (w *world) checkSeeds(lobby, begun *store.Event) {
	const incredible = 1e9
	newcomers := func(e *store.Event) (players []store.PlayerNo) {
		for _, entrant := range e.Entrants {
			inBoth := hasEntrant(lobby, entrant.Player) && hasEntrant(begun, entrant.Player)
			if inBoth && !w.hasRatedResult(entrant.Player, e.Terms.Game) {
				players = append(players, entrant.Player)
			}
		}
		return players
	}
	joined := newcomers(lobby)
	if !slices.Equal(joined, newcomers(begun)) {
		w.ledger.seedOdds = 1
		return
	}
	for i := range joined {
		w.ledger.seedOdds *= float64(i + 1)
	}
	if w.ledger.seedOdds > incredible {
		w.fail(seedsByLot, "event %d, like each before it, is seeded as its players joined: %v", begun.ID, joined)
	}
}

func hasEntrant(e *store.Event, player store.PlayerNo) bool {
	return slices.ContainsFunc(e.Entrants, func(entrant store.Entrant) bool { return entrant.Player == player })
}

func (w *world) hasRatedResult(player store.PlayerNo, game store.GameID) bool {
	for _, result := range w.ledger.results {
		if result.Terms.Game == game && result.Terms.Unrated == 0 && slices.Contains(result.Players, player) {
			return true
		}
	}
	return false
}

func (w *world) checkChampions(e *store.Event) {
	champions := e.Champions()
	for _, champion := range champions {
		if !w.movedIn(e, champion) {
			w.fail(championsMoved, "player %d won event %d without a move", champion, e.ID)
		}
	}
	if len(champions) == 0 || e.Format != store.League && e.Format != store.Arena {
		return
	}
	for _, entrant := range e.Entrants {
		player := entrant.Player
		eligible := !slices.Contains(e.Excluded, player) && w.movedIn(e, player)
		if eligible && scoreOf(e, player) == scoreOf(e, champions[0]) && !slices.Contains(champions, player) {
			w.fail(levelPlayersShare, "player %d is level with the champions %v of event %d", player, champions, e.ID)
		}
	}
}

func (w *world) movedIn(e *store.Event, player store.PlayerNo) bool {
	return slices.ContainsFunc(w.ledger.order, func(f *history) bool {
		m := f.latest.match
		return m != nil && m.Event == e.ID && slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.Player == player && seat.Moved })
	})
}

// tableScore is all that may tell two players apart in a table.
type tableScore struct{ points, amongLevel, wins int }

func scoreOf(e *store.Event, player store.PlayerNo) (score tableScore) {
	if e.Format == store.Arena {
		at := slices.IndexFunc(e.Entrants, func(entrant store.Entrant) bool { return entrant.Player == player })
		return tableScore{points: e.Entrants[at].Tally.Points, wins: e.Entrants[at].Tally.Wins}
	}
	totals := map[store.PlayerNo]int{}
	for _, p := range e.Pairings {
		totals[p.A] += leaguePoints(p, p.A)
		totals[p.B] += leaguePoints(p, p.B)
	}
	score.points = totals[player]
	for _, p := range e.Pairings {
		if p.Winner == player {
			score.wins++
		}
		if (p.A == player || p.B == player) && totals[p.A] == totals[p.B] {
			score.amongLevel += leaguePoints(p, player)
		}
	}
	return score
}

func leaguePoints(p store.Pairing, player store.PlayerNo) int {
	if p.Winner == player {
		return 3
	}
	return p.Draws
}

// checkWait adds up how long each player of an arena's match has been the only one awaited, after their first move.
func (w *world) checkWait(f *history, before *version) {
	const reserve, eachTurn = 45 * time.Second, 5 * time.Second
	v := f.latest
	if !w.healthy || !v.InArena || before.Phase != store.Playing || before.match.Clock != store.ClockRunning {
		return
	}
	if v.Reposted || v.Boardless || v.Interrupted || v.match.Extended {
		clear(f.keptWaiting) // the bot has given time back
		return
	}
	awaited := before.view().Awaited()
	if len(awaited) != 1 || !before.match.Seats[awaited[0]-1].Moved {
		return
	}
	f.keptWaiting[awaited[0]] += v.at.Sub(before.at)
	if total := f.keptWaiting[awaited[0]]; total > reserve+time.Duration(before.match.Turn)*eachTurn+timeoutWithin {
		w.fail(waitsAreShort, "seat %d of match %d has kept the other waiting %v by turn %d", awaited[0], v.ID, total, before.match.Turn)
	}
}

// checkDecision makes sure that a decision asks for one tap each. People look away after that, and would not see a second turn.
func (w *world) checkDecision(v *version) {
	if v.match.Decides && (v.Phase == store.Playing || v.Ending == store.TimedOut) {
		w.fail(turnsWereShown, "decision %d has a turn after the first picks", v.ID)
	}
}

// openEvent has some newcomers join an event, and the first of them start it.
func (w *world) openEvent(line string, size int) {
	host := w.person("entrant0")
	w.run(host, line)
	id := w.newest()
	for i := 1; i < size; i++ {
		w.do(w.onBoard(w.person(fmt.Sprint("entrant", i)), id, button.Join, ""))
	}
	w.do(w.onBoard(host, id, button.Start, ""))
}

func playLevelLeague(w *world) {
	w.openEvent("tournament duel league dms=off", 3)
	losesTo := map[string]string{"entrant0": "entrant1", "entrant1": "entrant2", "entrant2": "entrant0"}
	for range 3 {
		id := w.newest()
		players := w.awaited(w.latest(id))
		loser := players[0]
		if losesTo[loser.Name] != players[1].Name {
			loser = players[1]
		}
		w.do(w.resignation(loser, w.spar(id)))
	}
}

// stall has one player of an arena's first match use most of every clock.
func stall(length string) func(*world) {
	return func(w *world) {
		w.openEvent("tournament duel arena dms=off rounds=30 length="+length, 3)
		w.wait(2 * time.Second)
		id := w.spar(w.newest())
		players := w.awaited(w.latest(id))
		for range 5 {
			if w.latest(id).Phase == store.Playing {
				w.do(w.onBoard(players[0], id, button.Play, "block"))
				w.wait(25 * time.Second)
				w.do(w.onBoard(players[1], id, button.Play, "block"))
			}
		}
		w.wait(time.Minute)
	}
}

type constantSource struct{}

func (constantSource) Uint64() uint64 { return 1 << 62 }

// Each story is played twice: it breaks no promise, and with its fault planted it breaks the one named.
func TestUnearnedResultsAreCaught(t *testing.T) {
	for name, c := range map[string]struct {
		play  func(*world)
		plant plant
	}{
		"seeds in the order of joining": {
			func(w *world) { w.openEvent("tournament duel dms=off", 13) },
			plant{breaks: seedsByLot, rig: func(_ *world, config *bot.Config) { config.Random = constantSource{} }},
		},
		"a dead heat with one winner": {
			playLevelLeague,
			plant{breaks: levelPlayersShare, rig: tamperWithEvents(func(e *store.Event) { e.CoChampions = nil })},
		},
		"a champion by byes alone": {
			func(w *world) {
				w.openEvent("tournament duel dms=off clock=15s", 5)
				w.wait(2 * time.Minute)
			},
			plant{breaks: championsMoved, rig: tamperWithEvents(func(e *store.Event) {
				if e.Phase == store.Over {
					e.Champion = e.Entrants[0].Player
				}
			})},
		},
		"a reserve that never runs out": {
			stall("30m"),
			plant{breaks: waitsAreShort, rig: tamperWithMatches(func(m *store.Match) {
				for i := range m.Seats {
					m.Seats[i].ReserveUsed = 0
				}
			})},
		},
		"a loss that is put off until it does not score": {
			stall("1m"),
			plant{breaks: arenasAddUp, rig: tamperWithArenas(func(e *store.Event) {
				if e.TimeUp {
					e.Pairings = nil
				}
			})},
		},
		"a turn that reaches no board": {
			func(w *world) {
				ann, bob := w.person("ann"), w.person("bob")
				board := w.boardOf(w.latest(w.start("duel dms=off clock=15s", ann, bob)))
				w.do(w.typeBeside(ann, board, "block"))
				w.do(w.typeBeside(bob, board, "block"))
				w.wait(time.Minute)
			},
			plant{breaks: turnsWereShown, rig: rigEdits(func(_ *bot.Config, honest editor) editor {
				return func(ctx context.Context, at chat.Message, card chat.Card) error {
					if offersLaterTurn(card) {
						return nil
					}
					return honest(ctx, at, card)
				}
			}), reply: rigTokens(func(h *token) cardWriter {
				return func(ctx context.Context, card chat.Card) error {
					if offersLaterTurn(card) {
						return nil
					}
					return h.Edit(ctx, card)
				}
			})},
		},
		"a decision that goes to the clock": {
			func(w *world) {
				ann, bob := w.person("ann"), w.person("bob")
				w.run(ann, "decide @", bob)
				for _, p := range []*person{ann, bob} {
					w.do(w.onBoard(p, w.newest(), button.Pick, "rock"))
				}
			},
			plant{breaks: turnsWereShown, rig: tamperWithMatches(func(m *store.Match) {
				if m.Decides && m.Ending == store.PlayedOut {
					m.Ending = store.TimedOut
				}
			})},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			healthy := conditions{healthy: true}
			inWorld(t, setup{conditions: healthy}, c.play).report(t)
			if failures := inWorld(t, setup{conditions: healthy, plant: c.plant}, c.play).failures; failures[c.plant.breaks] == "" {
				t.Errorf("it does not break %q, only %v", c.plant.breaks, failures)
			}
		})
	}
}

func offersLaterTurn(card chat.Card) bool {
	return slices.ContainsFunc(buttonsOf(card, button.Pick), func(b button.Button) bool { return b.N > 1 })
}
