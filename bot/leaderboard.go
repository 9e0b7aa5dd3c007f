package bot

import (
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

const (
	pageSize = 10
	topSize  = 3
)

// seasons reads a server's seasons. One that has had no match yet is in its first.
func (r *reading) seasons(key store.ServerKey) ([]store.Season, error) {
	server, err := r.store.Server(key)
	if server == nil {
		return make([]store.Season, 1), err
	}
	return server.Seasons, nil
}

func tableOf(key store.ServerKey, season store.Season, game games.Game) store.Table {
	return store.Table{Server: key, Generation: season.Generation, Game: store.GameID(game.Info().ID)}
}

func (c *call) leaderboard(command chat.Command) error {
	chosen, err := c.gamesOf(command)
	if err != nil {
		return err
	}
	wanted := button.Leaderboard{By: store.Order(max(0, slices.Index(say.OrderNames, command.Arg(chat.OptBy))))}
	return c.showLeaderboards(c.tell, chosen, wanted, command.Arg(chat.OptSeason))
}

func (c *call) turnPage(pressed button.Button) error {
	wanted, ok := pressed.Leaderboard()
	game, known := c.games.Get(games.ID(wanted.Game))
	if !ok || !known {
		return no(say.UnknownButton)
	}
	return c.showLeaderboards(c.retell, games.Catalog{game}, wanted, strconv.Itoa(wanted.Season))
}

func (c *call) showLeaderboards(send func(chat.Card), chosen games.Catalog, wanted button.Leaderboard, season string) error {
	if err := c.needServer(); err != nil {
		return err
	}
	return c.present(send, func(r *reading) (chat.Card, error) {
		seasons, err := r.seasons(c.serverKey())
		if err != nil {
			return chat.Card{}, err
		}
		if wanted.Season = len(seasons); season != "" {
			if wanted.Season, _ = strconv.Atoi(season); wanted.Season < 1 || wanted.Season > len(seasons) {
				return chat.Card{}, refuse(c.voice().UnknownSeason(season, len(seasons)))
			}
		}
		me, err := r.store.Accounts(c.platform.name, store.UserID(c.in.User.ID))
		if err != nil {
			return chat.Card{}, err
		}
		boards, err := r.leaderboards(c.serverKey(), seasons, chosen, wanted, me[0])
		switch {
		case err != nil:
			return chat.Card{}, err
		case len(boards) > 1:
			return c.voice().Tops(boards), nil
		}
		return c.voice().Leaderboard(boards[0]), nil
	})
}

// leaderboards reads a page of one game's leaderboard, or the top of several.
func (r *reading) leaderboards(key store.ServerKey, seasons []store.Season, chosen games.Catalog, wanted button.Leaderboard, me store.PlayerNo) ([]say.Leaderboard, error) {
	size := pageSize
	if len(chosen) > 1 {
		size = topSize
	}
	var boards []say.Leaderboard
	var named []store.PlayerNo
	for _, game := range chosen {
		board := say.Leaderboard{Game: game, By: wanted.By, Season: wanted.Season, Past: wanted.Season < len(seasons), People: r.people}
		table := tableOf(key, seasons[wanted.Season-1], game)
		if err := r.fillPage(&board, table, store.Page{From: wanted.From, Back: wanted.Back, Limit: size}); err != nil {
			return nil, err
		}
		mine, err := r.ranked(table, wanted.By, me)
		if err != nil {
			return nil, err
		}
		if mine.Rank > 0 {
			board.Mine = &mine
		}
		for _, row := range board.Rows {
			named = append(named, row.Player)
		}
		boards = append(boards, board)
	}
	return boards, r.name(named...)
}

func (r *reading) fillPage(board *say.Leaderboard, table store.Table, page store.Page) error {
	// One row more than fits shows whether there is a further page.
	size := page.Limit
	page.Limit++
	rows, err := r.store.Leaderboard(table, board.By, page)
	atTop := page.From == store.Position{}
	switch more := len(rows) > size; {
	case err != nil:
		return err
	case !atTop && (len(rows) == 0 || page.Back && !more):
		return r.fillPage(board, table, store.Page{Limit: size})
	case page.Back:
		rows, board.Earlier, board.Later = rows[max(0, len(rows)-size):], true, true
	default:
		rows, board.Earlier, board.Later = rows[:min(size, len(rows))], !atTop, more
	}
	// Once one row's rank is known to be its place, the rest follow by counting.
	offset, counting := 1, atTop
	for i, row := range rows {
		rank := offset + i
		score := row.Position(board.By).Score
		if i > 0 && score == rows[i-1].Position(board.By).Score {
			rank = board.Rows[i-1].Rank
		} else if !counting {
			ahead, err := r.store.Ahead(table, board.By, score)
			if err != nil {
				return err
			}
			rank, offset, counting = ahead+1, ahead+1-i, i > 0
		}
		board.Rows = append(board.Rows, say.Ranked{Rank: rank, Standing: row})
	}
	return nil
}

// ranked returns a player's standing, if any, and its rank unless it is hidden.
func (r *reading) ranked(table store.Table, by store.Order, player store.PlayerNo) (say.Ranked, error) {
	if player == 0 {
		return say.Ranked{}, nil
	}
	standings, err := r.store.Standings(table, player)
	if err != nil || standings[0] == nil {
		return say.Ranked{}, err
	}
	row := say.Ranked{Standing: standings[0]}
	if !row.Hidden {
		ahead, err := r.store.Ahead(table, by, row.Position(by).Score)
		if err != nil {
			return say.Ranked{}, err
		}
		row.Rank = ahead + 1
	}
	return row, nil
}
