package postgres

import (
	"fmt"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"

	"handplay/store"
)

// scoreColumns hold the scores of a standing's positions. Its figures are in its record.
var scoreColumns = [...]string{store.ByRating: "points", store.ByWins: "wins", store.ByStreak: "streak"}

const selectStandings = `SELECT record, platform, server, generation, game, player FROM standings`

func scanStanding(row pgx.CollectableRow) (*store.Standing, error) {
	s, err := record[store.Standing](row)
	if err != nil {
		return nil, err
	}
	return s, scanInTable(row, &s.Table, &s.Player)
}

func (t *txn) Standings(table store.Table, players ...store.PlayerNo) ([]*store.Standing, error) {
	standings, err := query(t, record[store.Standing],
		`SELECT (SELECT record FROM standings`+whereTable+` AND player = n) FROM unnest($5::bigint[]) n`,
		inTable(table, mapped(players, number))...)
	for i, s := range standings {
		if s != nil {
			s.Table, s.Player = table, players[i]
		}
	}
	return standings, err
}

func (t *txn) Leaderboard(table store.Table, by store.Order, page store.Page) ([]*store.Standing, error) {
	from := -max(int64(page.From.Score), -math.MaxInt64)
	if page.From == (store.Position{}) {
		from = math.MinInt64
	}
	beyond, direction := ">", "ASC"
	if page.Back {
		beyond, direction = "<", "DESC"
	}
	sql := selectStandings + whereTable + fmt.Sprintf(
		` AND NOT hidden AND (-%[1]s, player) %[2]s ($5, $6) ORDER BY -%[1]s %[3]s, player %[3]s LIMIT $7`,
		scoreColumns[by], beyond, direction)
	rows, err := query(t, scanStanding, sql, inTable(table, from, number(page.From.Player), max(page.Limit, 0))...)
	if page.Back {
		slices.Reverse(rows)
	}
	return rows, err
}

// Ahead sums, at each width of band, the bands above the score's own that lie
// in the same wider band. The widest bands have no wider one.
func (t *txn) Ahead(table store.Table, by store.Order, score int) (int, error) {
	return one(query(t, pgx.RowTo[int], `
		SELECT coalesce(sum((
			SELECT sum(players) FROM tallies`+whereTable+` AND ranking = $5 AND shift = width
			AND band > $6::bigint >> width AND band <= coalesce(($6 >> width) | siblings, 2147483647)
		)), 0)::bigint
		FROM (VALUES (0, 15), (4, 15), (8, 15), (12, NULL)) bands (width, siblings)`,
		inTable(table, int(by), score)...))
}

// putStandings is one statement, so that the trigger behind it writes each tally once.
func (t *txn) putStandings(standings []*store.Standing) {
	if len(standings) == 0 {
		return
	}
	type row = *store.Standing
	scores := func(by store.Order) []int64 {
		return mapped(standings, func(s row) int64 { return int64(s.Position(by).Score) })
	}
	t.exec(`
		INSERT INTO standings SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::text[], $5::bigint[],
			$6::bigint[], $7::bigint[], $8::bigint[], $9::bigint[], $10::bigint[], $11::boolean[], $12::bytea[])
		ON CONFLICT (platform, server, generation, game, player) DO UPDATE SET
			points = excluded.points, wins = excluded.wins, draws = excluded.draws, losses = excluded.losses,
			streak = excluded.streak, hidden = excluded.hidden, record = excluded.record`,
		mapped(standings, func(s row) string { return text(s.Table.Server.Platform) }),
		mapped(standings, func(s row) string { return text(s.Table.Server.ID) }),
		mapped(standings, func(s row) int64 { return number(s.Table.Generation) }),
		mapped(standings, func(s row) string { return text(s.Table.Game) }),
		mapped(standings, func(s row) int64 { return number(s.Player) }),
		scores(store.ByRating),
		scores(store.ByWins),
		mapped(standings, func(s row) int64 { return int64(s.Draws) }),
		mapped(standings, func(s row) int64 { return int64(s.Losses) }),
		scores(store.ByStreak),
		mapped(standings, func(s row) bool { return s.Hidden }),
		mapped(standings, func(s row) []byte { return encode(t, s) }))
}
