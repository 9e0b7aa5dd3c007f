package announce

import (
	"slices"

	"handplay/bot/rating"
	"handplay/bot/render"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// week finds a week's highlights in the strength changes of its results.
type week struct {
	render.Recap
	server   *store.Server
	from, to store.Time
	// seen is the Seq of the last result that has been read.
	seen   store.ID
	tables []*table
	climbs []*render.Feat
}

// table is the week's play of one game in one season.
type table struct {
	season  int
	game    store.GameID
	matches int
	climbs  map[store.PlayerNo]*render.Feat
}

// readOn takes in some more results, and reports whether the week may have others.
func (w *week) readOn(r *txn.Reader) (more bool, err error) {
	results, err := r.Store.Results(w.server.Key, w.seen, txn.Batch)
	for _, result := range results {
		if result.At >= w.to {
			return false, err
		}
		if w.seen = result.Seq; result.At >= w.from && rating.Counts(result) {
			if err := w.add(r, rating.Rated(result)); err != nil {
				return false, err
			}
		}
	}
	return len(results) == txn.Batch, err
}

func (w *week) tableOf(result *store.Result) *table {
	season, game := standings.SeasonOf(w.server, result)+1, result.Terms.Game
	if i := slices.IndexFunc(w.tables, func(t *table) bool { return t.season == season && t.game == game }); i >= 0 {
		return w.tables[i]
	}
	t := &table{season: season, game: game, climbs: map[store.PlayerNo]*render.Feat{}}
	w.tables = append(w.tables, t)
	return t
}

func (w *week) add(r *txn.Reader, result *store.Result) error {
	if err := r.LoadNames(result.Players...); err != nil {
		return err
	}
	t := w.tableOf(result)
	w.Matches++
	t.matches++
	for i, change := range result.StrengthChanges {
		player := result.Players[i]
		if standings.Hidden(r, w.server, player) {
			continue
		}
		if t.climbs[player] == nil {
			t.climbs[player] = &render.Feat{Player: player, Game: t.game}
			w.climbs = append(w.climbs, t.climbs[player])
		}
		t.climbs[player].Size += change.After - change.Before
		if rating.VerdictOf(result.Places, i) != rating.Win {
			continue
		}
		if change.Streak > max(1, w.Streak.Size) {
			w.Streak = render.Feat{Player: player, Game: t.game, Size: change.Streak}
		}
		for j, beaten := range result.Players {
			if gap := result.StrengthChanges[j].Before - change.Before; gap > w.Upset.Size && !standings.Hidden(r, w.server, beaten) {
				w.Upset = render.Feat{Player: player, Game: t.game, Size: gap, Beaten: beaten}
			}
		}
	}
	return nil
}

// summary returns the highlights of a week that had matches, and the table that had most of them. A tie goes to the earlier.
func (w *week) summary() (render.Recap, *table) {
	recap := w.Recap
	for _, climb := range w.climbs {
		if climb.Size > recap.Climb.Size {
			recap.Climb = *climb
		}
	}
	return recap, slices.MaxFunc(w.tables, func(a, b *table) int { return a.matches - b.matches })
}
