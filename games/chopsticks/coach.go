package chopsticks

import (
	"math/rand/v2"
	"slices"

	"handplay/games"
	"handplay/games/solve"
)

var tables = func() *solve.Cache[variant, *table] {
	usual, _ := New().Configure() // the defaults agree with each other
	return solve.NewCache(*usual.(*variant), newTable)
}()

func (v *variant) Coach() games.Coach { return tables.Get(*v) }

func (v *variant) Solved() (games.Coach, bool) { return tables.Peek(*v) }

// best returns the legal moves that rate highest.
func (s *state) best(rate func(move) score) []move {
	var best []move
	top := -immediate
	for _, m := range s.legal() {
		if rating := rate(m); rating > top {
			best, top = append(best[:0], m), rating
		} else if rating == top {
			best = append(best, m)
		}
	}
	return best
}

// drawsNow reports whether a move ends the game by repetition or by the move cap.
func (s *state) drawsNow(m move) bool {
	next := s.rules.after(s.now(), m)
	return s.rules.winner(next) == 0 && (s.seen(next) >= 2 || len(s.moves)+1 >= moveCap)
}

// trueWorth is worth, but for a move that draws on the spot.
func (t *table) trueWorth(s *state, m move) score {
	if s.drawsNow(m) {
		return 0
	}
	return t.worth(s.now(), m)
}

func (t *table) trueBest(s *state) []move {
	return s.best(func(m move) score { return t.trueWorth(s, m) })
}

// manner is how a level plays.
type manner struct {
	// It sees an end that is this many moves away: always up to near, and sometimes up to far.
	near, far int
	// likes picks among moves that look alike to it. With none it picks at random.
	likes func(s *state, m move) bool
}

var manners = map[games.Level]manner{
	games.Easy:    {0, 1, nil},
	games.Normal:  {4, 4, nil},
	games.Perfect: {int(immediate), int(immediate), nil},
	games.Reader:  {int(immediate), int(immediate), nil},
	games.Pip:     {0, 0, func(_ *state, m move) bool { return !m.isTap() }},
	games.Hop:     {0, 1, func(_ *state, m move) bool { return m.isTap() }},
	games.Echo:    {2, 2, copiesKind},
	games.Fox:     {2, 5, knocksOut},
	games.Owl:     {6, 6, nil},
}

func (game) Clues() map[games.Level]games.MessageID {
	return map[games.Level]games.MessageID{
		games.Pip:  "rival.pip_chopsticks",
		games.Hop:  "rival.hop_chopsticks",
		games.Echo: "rival.echo_chopsticks",
		games.Fox:  "rival.fox_chopsticks",
		games.Owl:  "rival.owl_chopsticks",
	}
}

// copiesKind taps after a tap, and splits after a split.
func copiesKind(s *state, m move) bool {
	return len(s.moves) > 0 && m.isTap() == s.moves[len(s.moves)-1].isTap()
}

func knocksOut(s *state, m move) bool {
	return m.isTap() && s.rules.after(s.now(), m).mine()[m.to()] == 0
}

func (t *table) Choose(view games.View, _ games.Seat, level games.Level, _ map[games.Seat]games.Memory, random *rand.Rand) games.Move {
	s, manner := view.(*state), manners[level]
	horizon := manner.near
	if manner.far > manner.near {
		horizon += random.IntN(manner.far - manner.near + 1)
	}
	best := s.best(func(m move) score {
		if worth := t.trueWorth(s, m); worth.plies() <= horizon {
			return worth
		}
		return 0
	})
	liked := slices.DeleteFunc(slices.Clone(best), func(m move) bool { return manner.likes == nil || !manner.likes(s, m) })
	if len(liked) > 0 {
		best = liked
	}
	return solve.Any(best, random).name()
}

func (*table) Learn(games.Memory, games.View, games.View, games.Seat, games.Seat) games.Memory {
	return nil
}

func (t *table) Advise(view games.View) games.Advice {
	s := view.(*state)
	if outcome, over := s.Outcome(); over {
		return games.Advice{Value: outcome.Worth()}
	}
	now := s.now()
	best := s.best(func(m move) score { return t.worth(now, m) })
	mix := map[games.Move]float64{}
	for _, m := range best {
		mix[m.name()] = 1 / float64(len(best))
	}
	value := t.score(now).sign()
	if now.seat() == 2 {
		value = -value
	}
	return games.Advice{Value: float64(value), Best: map[games.Seat]map[games.Move]float64{now.seat(): mix}}
}

func (t *table) Hint(view games.View, seat games.Seat) []games.Phrase {
	s := view.(*state)
	if err := games.CheckTurn(s, seat, false); err != nil {
		return []games.Phrase{games.Say("chopsticks.hint_not_turn", nil)}
	}
	m, worth := t.recommend(s)
	advice := games.Args{"Move": s.advised(m), "Count": games.Int(worth.plies())}
	var hint games.Phrase
	switch {
	case s.drawsNow(m):
		return []games.Phrase{games.Say("chopsticks.hint_draws_now", games.Args{"Move": s.advised(m), "Ruling": s.after(m).drawnBy()})}
	case worth > 0:
		hint = games.Say("chopsticks.hint_win", advice)
	case worth < 0:
		hint = games.Say("chopsticks.hint_loss", advice)
	default:
		hint = games.Say("chopsticks.hint_draw", games.Args{"Move": s.advised(m)})
	}
	lines := append([]games.Phrase{hint}, t.warning(s.after(m))...)
	if worth < t.score(s.now()) {
		lines = append(lines, games.Say("chopsticks.hint_best_draws", games.Args{"Ruling": s.drawnBy()}))
	}
	return lines
}

// advised names a move by its button, and exactly, since left and right can matter to a later repetition.
func (s *state) advised(m move) games.Phrase {
	return games.Say("chopsticks.advised", games.Args{"Label": s.button(m), "Move": m.term()})
}

// recommend returns a best move, and prefers a win that no repetition interrupts.
func (t *table) recommend(s *state) (move, score) {
	best := t.trueBest(s)
	worth := t.trueWorth(s, best[0])
	at := slices.IndexFunc(best, func(m move) bool { return (worth > 0) != t.repeatsFirst(s.after(m)) })
	return best[max(at, 0)], worth
}

// drawnBy names the ruling that a draw at or just after this state falls under.
func (s *state) drawnBy() games.Phrase {
	if s.seen(s.now()) < 3 && len(s.moves)+1 >= moveCap {
		return games.Say("chopsticks.by_cap", nil)
	}
	return games.Say("chopsticks.by_repetition", nil)
}

// warning says so if a draw by ruling can come before the table's result.
func (t *table) warning(s *state) []games.Phrase {
	switch worth := t.score(s.now()); {
	case worth == 0:
		return nil
	case t.repeatsFirst(s):
		return []games.Phrase{games.Say("chopsticks.warn_repetition", nil)}
	case len(s.moves)+worth.plies() > moveCap:
		return []games.Phrase{games.Say("chopsticks.warn_cap", nil)}
	}
	return nil
}

// repeatsFirst reports whether the loser can steer every quickest win into a
// position that has already come up twice.
func (t *table) repeatsFirst(s *state) bool {
	now := s.now()
	if t.score(now) == 0 {
		return false
	}
	if s.seen(now) >= 3 {
		return true
	}
	// The end gets nearer with each move of such a line, so only nearer positions matter.
	repeats := map[position]bool{}
	for _, p := range s.history {
		if t.score(p).plies() < t.score(now).plies() && s.seen(p) >= 2 {
			repeats[p] = true
		}
	}
	return len(repeats) > 0 && t.leadsTo(now, repeats)
}

func (t *table) leadsTo(p position, repeats map[position]bool) bool {
	if known, ok := repeats[p]; ok || t.rules.winner(p) != 0 {
		return known
	}
	worth := t.score(p)
	winning := worth > 0
	// The winner needs one way clear of a repetition, and the loser one way into it.
	found := slices.ContainsFunc(t.rules.appendLegal(make([]move, 0, mostMoves), p), func(m move) bool {
		return (!winning || t.worth(p, m) == worth) && t.leadsTo(t.rules.after(p, m), repeats) != winning
	})
	repeats[p] = found != winning
	return repeats[p]
}
