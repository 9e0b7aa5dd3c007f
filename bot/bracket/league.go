package bracket

import (
	"cmp"
	"slices"

	"handplay/store"
)

// What a league match is worth.
const (
	WinPoints  = 3
	DrawPoints = 1
)

// Row is one player's line in a league table.
type Row struct {
	Player              store.PlayerNo
	Rank                int
	Wins, Draws, Losses int
}

// Points is the row's score.
func (r Row) Points() int { return WinPoints*r.Wins + DrawPoints*r.Draws }

// Table ranks a league by points, then by points among those who are level, then by wins. Players who are still level share a rank.
func Table(e *store.Event) []Row {
	rows := make([]Row, len(e.Entrants))
	points := map[store.PlayerNo]int{}
	for i, entrant := range e.Entrants {
		rows[i] = rowAgainst(e, entrant.Player, func(store.PlayerNo) bool { return true })
		points[entrant.Player] = rows[i].Points()
	}
	amongLevel := map[store.PlayerNo]int{}
	for _, row := range rows {
		isLevel := func(other store.PlayerNo) bool { return points[other] == row.Points() }
		amongLevel[row.Player] = rowAgainst(e, row.Player, isLevel).Points()
	}
	compare := func(a, b Row) int {
		return cmp.Or(b.Points()-a.Points(), amongLevel[b.Player]-amongLevel[a.Player], b.Wins-a.Wins)
	}
	slices.SortStableFunc(rows, compare)
	for i := range rows {
		rows[i].Rank = rankOf(rows, rows[i], compare)
	}
	return rows
}

// rowAgainst totals a player's finished pairings against the opponents that count.
func rowAgainst(e *store.Event, player store.PlayerNo, counts func(opponent store.PlayerNo) bool) Row {
	row := Row{Player: player}
	for _, pairing := range e.Pairings {
		met := pairing.A == player && counts(pairing.B) || pairing.B == player && counts(pairing.A)
		switch {
		case !met || !pairing.Done:
		case pairing.Winner == player:
			row.Wins++
		case pairing.Draws > 0:
			row.Draws++
		default:
			row.Losses++
		}
	}
	return row
}

// drawLeague orders the pairings in rounds, by the circle method, so that few players wait.
func drawLeague(e *store.Event) {
	var circle []store.PlayerNo
	for _, entrant := range e.Entrants {
		circle = append(circle, entrant.Player)
	}
	if len(circle)%2 == 1 {
		circle = append(circle, 0)
	}
	for range len(circle) - 1 {
		for i := range len(circle) / 2 {
			if a, b := circle[i], circle[len(circle)-1-i]; a != 0 && b != 0 {
				e.Pairings = append(e.Pairings, store.Pairing{A: a, B: b})
			}
		}
		circle = slices.Concat(circle[:1], circle[2:], circle[1:2])
	}
}

func recordLeague(_ *store.Event, pairing *store.Pairing, verdict Verdict) {
	if verdict.drawn() {
		pairing.Draws = 1
	}
	settle(pairing, verdict)
}

func advanceLeague(e *store.Event) bool {
	over := true
	for i := range e.Pairings {
		settleUnopposed(e, &e.Pairings[i])
		over = over && e.Pairings[i].Done
	}
	if !over {
		return false
	}
	var leaders []store.PlayerNo
	for _, row := range Table(e) {
		if row.Rank == 1 && row.Points() > 0 {
			leaders = append(leaders, row.Player)
		}
	}
	crown(e, leaders)
	return true
}
