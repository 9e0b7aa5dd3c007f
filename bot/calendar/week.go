package calendar

import (
	"slices"

	"handplay/bot/rating"
	"handplay/bot/records"
	"handplay/bot/say/public"
	"handplay/store"
)

// week finds a week's feats by rating its season afresh, so that a voided match leaves no mark on them.
type week struct {
	public.Recap
	server   *store.Server
	from, to store.Time
	// seen is the Seq of the last result that has been read, and season the number of the one that it is in.
	seen   store.ID
	season int
	tables []*table
	climbs []*public.Feat
}

// table is one game's standings in one season, as far as they have been read.
type table struct {
	season    int
	game      store.GameID
	standings map[store.PlayerNo]*store.Standing
	rivalries rating.Rivalries
	// matches and climbs are the week's.
	matches int
	climbs  map[store.PlayerNo]*public.Feat
}

func newWeek(server *store.Server, from, to store.Time) *week {
	season := len(server.Seasons)
	for season > 1 && server.Seasons[season-1].Started >= from {
		season--
	}
	return &week{server: server, from: from, to: to, season: season, seen: server.Seasons[season-1].After}
}

// readOn takes in some more results, and reports whether the week may have others.
func (w *week) readOn(r *records.Reader) (more bool, err error) {
	results, err := r.Store.Results(w.server.Key, w.seen, records.Batch)
	for _, result := range results {
		if result.At >= w.to {
			return false, err
		}
		for w.season < len(w.server.Seasons) && w.server.Seasons[w.season].After < result.Seq {
			w.season++
		}
		if w.seen = result.Seq; rating.Counts(result) {
			if err := w.rate(r, rating.Rated(result)); err != nil {
				return false, err
			}
		}
	}
	return len(results) == records.Batch, err
}

func (w *week) tableOf(game store.GameID) *table {
	if i := slices.IndexFunc(w.tables, func(t *table) bool { return t.season == w.season && t.game == game }); i >= 0 {
		return w.tables[i]
	}
	t := &table{season: w.season, game: game, standings: map[store.PlayerNo]*store.Standing{}, rivalries: rating.Rivalries{}, climbs: map[store.PlayerNo]*public.Feat{}}
	w.tables = append(w.tables, t)
	return t
}

func (w *week) rate(r *records.Reader, result *store.Result) error {
	t := w.tableOf(result.Terms.Game)
	standings, before := make([]*store.Standing, len(result.Players)), make([]int, len(result.Players))
	for i, player := range result.Players {
		if t.standings[player] == nil {
			t.standings[player] = rating.Fresh(store.Table{}, player)
		}
		standings[i], before[i] = t.standings[player], t.standings[player].Strength
	}
	if rating.Apply(result, standings, t.rivalries); result.At < w.from {
		return nil
	}
	if err := r.Name(result.Players...); err != nil {
		return err
	}
	w.Matches++
	t.matches++
	listed := func(player store.PlayerNo) bool {
		return r.Roster[player] != nil && !slices.Contains(w.server.Unlisted, player)
	}
	for i, s := range standings {
		if !listed(s.Player) {
			continue
		}
		if t.climbs[s.Player] == nil {
			t.climbs[s.Player] = &public.Feat{Player: s.Player, Game: t.game}
			w.climbs = append(w.climbs, t.climbs[s.Player])
		}
		t.climbs[s.Player].Size += s.Strength - before[i]
		if rating.VerdictOf(result.Places, i) != rating.Win {
			continue
		}
		if s.Streak > max(1, w.Streak.Size) {
			w.Streak = public.Feat{Player: s.Player, Game: t.game, Size: s.Streak}
		}
		for j, beaten := range result.Players {
			if gap := before[j] - before[i]; gap > w.Upset.Size && listed(beaten) {
				w.Upset = public.Feat{Player: s.Player, Game: t.game, Size: gap, Beaten: beaten}
			}
		}
	}
	return nil
}

// summary returns the feats of a week that had matches, and the table that had most of them. A tie goes to the earlier.
func (w *week) summary() (public.Recap, *table) {
	recap := w.Recap
	for _, climb := range w.climbs {
		if climb.Size > recap.Climb.Size {
			recap.Climb = *climb
		}
	}
	return recap, slices.MaxFunc(w.tables, func(a, b *table) int { return a.matches - b.matches })
}
