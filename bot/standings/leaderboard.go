package standings

import (
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	pageSize = 10
	topSize  = 3
)

// Ranked is a standing and its rank. Players who are level share one.
type Ranked struct {
	Rank int
	*store.Standing
}

// Query asks for a page of a leaderboard. The zero From is the top.
type Query struct {
	By     store.Order
	Season int
	From   store.Position
	Back   bool
	// Reader is whose own row to add.
	Reader store.PlayerNo
}

// Page is one page of one game's leaderboard.
type Page struct {
	Game   games.Game
	By     store.Order
	Season int
	// Past is set when the season is over.
	Past bool
	Rows []Ranked
	// Mine is the reader's own row, if they have one.
	Mine           *Ranked
	Earlier, Later bool
}

// View reads one server's standings.
type View struct {
	reader  *txn.Reader
	server  store.ServerKey
	seasons []store.Season
}

// Of returns a view of a server's standings. A server that has had no match yet is in its first season.
func Of(r *txn.Reader, key store.ServerKey) (View, error) {
	server, err := r.Store.Server(key)
	if server == nil {
		return View{r, key, make([]store.Season, 1)}, err
	}
	return View{r, key, server.Seasons}, nil
}

// Season is the number of the one that is under way.
func (v View) Season() int { return len(v.seasons) }

// Pages reads a page of one game's leaderboard, or the top of several, and names their players.
func (v View) Pages(chosen games.Catalog, query Query) ([]Page, error) {
	size := pageSize
	if len(chosen) > 1 {
		size = topSize
	}
	var pages []Page
	var listed []store.PlayerNo
	for _, game := range chosen {
		page := Page{Game: game, By: query.By, Season: query.Season, Past: query.Season < v.Season()}
		table := TableOf(v.server, v.seasons[query.Season-1], game)
		if err := v.fill(&page, table, store.Page{From: query.From, Back: query.Back, Limit: size}); err != nil {
			return nil, err
		}
		mine, err := v.ranked(table, query.By, query.Reader)
		if err != nil {
			return nil, err
		}
		if mine.Rank > 0 {
			page.Mine = &mine
		}
		for _, row := range page.Rows {
			listed = append(listed, row.Player)
		}
		pages = append(pages, page)
	}
	return pages, v.reader.LoadNames(listed...)
}

func (v View) fill(page *Page, table store.Table, wanted store.Page) error {
	// One row more than fits shows whether there is a further page.
	size := wanted.Limit
	wanted.Limit++
	rows, err := v.reader.Store.Leaderboard(table, page.By, wanted)
	atTop := wanted.From == store.Position{}
	switch more := len(rows) > size; {
	case err != nil:
		return err
	case !atTop && (len(rows) == 0 || wanted.Back && !more):
		return v.fill(page, table, store.Page{Limit: size})
	case wanted.Back:
		rows, page.Earlier, page.Later = rows[max(0, len(rows)-size):], true, true
	default:
		rows, page.Earlier, page.Later = rows[:min(size, len(rows))], !atTop, more
	}
	// Once one row's rank is known to be its place, the rest follow by counting.
	offset, counting := 1, atTop
	for i, row := range rows {
		rank := offset + i
		score := row.Position(page.By).Score
		if i > 0 && score == rows[i-1].Position(page.By).Score {
			rank = page.Rows[i-1].Rank
		} else if !counting {
			ahead, err := v.reader.Store.Ahead(table, page.By, score)
			if err != nil {
				return err
			}
			rank, offset, counting = ahead+1, ahead+1-i, i > 0
		}
		page.Rows = append(page.Rows, Ranked{Rank: rank, Standing: row})
	}
	return nil
}

// ranked returns a player's standing, if any, and its rank unless it is hidden.
func (v View) ranked(table store.Table, by store.Order, player store.PlayerNo) (Ranked, error) {
	if player == 0 {
		return Ranked{}, nil
	}
	standings, err := v.reader.Store.Standings(table, player)
	if err != nil || standings[0] == nil {
		return Ranked{}, err
	}
	row := Ranked{Standing: standings[0]}
	if row.Hidden {
		return row, nil
	}
	ahead, err := v.reader.Store.Ahead(table, by, row.Position(by).Score)
	row.Rank = ahead + 1
	return row, err
}
