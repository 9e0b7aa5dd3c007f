package simulation

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/render"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// rebuilt is one server's history, worked out from its results alone. Its tables' generations are seasons' numbers.
type rebuilt struct {
	tables
	server *store.Server
	people render.People
	duels  []rated
}

// rated is a match between two, and what it did to them.
type rated struct {
	table         store.Table
	at            time.Time
	winner, loser change
	streak        int
}

type change struct {
	player        store.PlayerNo
	before, after int
}

func (w *world) rebuild() rebuilt {
	all := w.contents()
	r := rebuilt{tables: tables{map[standingKey]*store.Standing{}, map[store.Table]rating.Rivalries{}}, server: all.Servers[0]}
	roster := map[store.PlayerNo]*store.Identity{}
	for _, player := range all.Players {
		roster[player.No] = &player.Identity
	}
	r.people = render.In("").People(r.server.Key.ID, roster)
	for _, result := range all.Results {
		if result.Voided || result.Terms.Unrated != 0 {
			continue
		}
		table, asOf := store.Table{Generation: 1, Game: result.Terms.Game}, store.TimeOf(w.hostTime())
		for _, season := range slices.Backward(r.server.Seasons[1:]) {
			if season.After < result.Seq {
				table.Generation++
			} else {
				asOf = season.Started
			}
		}
		winner := slices.Index(result.Places, 1)
		duel := rated{table: table, at: result.At.Time(), winner: change{player: result.Players[winner]}, loser: change{player: result.Players[1-winner]}}
		duel.winner.before, duel.loser.before = r.standing(table, duel.winner).Strength, r.standing(table, duel.loser).Strength
		r.add(table, asOf, result, r.hidden)
		duel.winner.after, duel.loser.after = r.standing(table, duel.winner).Strength, r.standing(table, duel.loser).Strength
		duel.streak = r.standing(table, duel.winner).Streak
		r.duels = append(r.duels, duel)
	}
	return r
}

func (r rebuilt) hidden(player store.PlayerNo) bool {
	return r.people[player] == nil || slices.Contains(r.server.Unlisted, player)
}

func (r rebuilt) standing(table store.Table, of change) *store.Standing {
	return cmp.Or(r.standings[standingKey{table, of.player}], rating.Fresh(table, of.player))
}

// page is a whole leaderboard, which here is never longer than a page.
func (r rebuilt) page(season int, game games.Game) standings.Page {
	page := standings.Page{Game: game, Season: season, Past: season < len(r.server.Seasons)}
	for key, s := range r.standings {
		if !s.Hidden && key.Table == (store.Table{Generation: store.ID(season), Game: store.GameID(game.Info().ID)}) {
			page.Rows = append(page.Rows, standings.Ranked{Rank: 1, Standing: s})
		}
	}
	for i, row := range page.Rows {
		for _, other := range page.Rows {
			if other.Position(store.ByRating).Score > row.Position(store.ByRating).Score {
				page.Rows[i].Rank++
			}
		}
	}
	slices.SortFunc(page.Rows, func(a, b standings.Ranked) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.Player, b.Player)) })
	return page
}

func (r rebuilt) live() chat.Card {
	return render.In("").Live([]standings.Page{r.page(len(r.server.Seasons), catalog.Stored("duel"))}, r.people)
}

// podium is nil for a season with nobody on its leaderboards.
func (r rebuilt) podium(season int) *chat.Card {
	var medals []store.Medal
	for _, game := range catalog {
		rows := r.page(season, game).Rows
		for _, row := range rows[:min(3, len(rows))] {
			if !row.Resting || rows[0].Resting {
				medals = append(medals, store.Medal{Game: row.Table.Game, Rank: row.Rank, Player: row.Player, Strength: row.Strength})
			}
		}
	}
	if medals == nil {
		return nil
	}
	return new(render.In("").Podium(season, medals, catalog, r.people))
}

// recap is nil for a week with no rated match.
func (r rebuilt) recap(from, to time.Time) *chat.Card {
	week := slices.DeleteFunc(slices.Clone(r.duels), func(d rated) bool { return d.at.Before(from) || !d.at.Before(to) })
	if len(week) == 0 {
		return nil
	}
	recap, matches := render.Recap{Matches: len(week)}, map[store.Table]int{}
	outdo := func(best *render.Feat, feat render.Feat, least int) {
		if feat.Size >= least && feat.Size > best.Size && !r.hidden(feat.Player) && (feat.Beaten == 0 || !r.hidden(feat.Beaten)) {
			*best = feat
		}
	}
	for _, d := range week {
		matches[d.table]++
		outdo(&recap.Streak, render.Feat{Player: d.winner.player, Game: d.table.Game, Size: d.streak}, 2)
		outdo(&recap.Upset, render.Feat{Player: d.winner.player, Game: d.table.Game, Size: d.loser.before - d.winner.before, Beaten: d.loser.player}, 1)
		for _, first := range []change{d.winner, d.loser} {
			outdo(&recap.Climb, render.Feat{Player: first.player, Game: d.table.Game, Size: climb(week, d.table, first.player)}, 1)
		}
	}
	busiest := slices.MaxFunc(week, func(a, b rated) int { return matches[a.table] - matches[b.table] }).table
	recap.Top = r.page(int(busiest.Generation), catalog.Stored(games.ID(busiest.Game)))
	recap.Top.Rows = slices.DeleteFunc(recap.Top.Rows[:min(3, len(recap.Top.Rows))], func(row standings.Ranked) bool { return row.Resting })
	return new(render.In("").Recap(recap, catalog, r.people))
}

// climb is a player's strength after their last match of the week, less that before their first.
func climb(week []rated, table store.Table, player store.PlayerNo) int {
	var theirs []change
	for _, d := range week {
		for _, c := range []change{d.winner, d.loser} {
			if d.table == table && c.player == player {
				theirs = append(theirs, c)
			}
		}
	}
	return theirs[len(theirs)-1].after - theirs[0].before
}
