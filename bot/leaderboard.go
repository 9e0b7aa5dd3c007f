package bot

import (
	"cmp"
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// readLadder looks at the standings of the input's server. me is the sender's number, or zero.
func (c *call) readLadder(look func(r *records.Reader, ladder standings.Ladder, me store.PlayerNo) error) (say.People, error) {
	if err := c.needServer(); err != nil {
		return nil, err
	}
	roster, err := c.read(func(r *records.Reader) error {
		ladder, err := standings.Of(r, c.actor.Server)
		if err != nil {
			return err
		}
		me, err := people.Number(r, c.in.User)
		if err != nil {
			return err
		}
		return look(r, ladder, me)
	})
	return c.people(roster), err
}

func (c *call) leaderboard(command chat.Command) error {
	chosen, err := c.gamesOf(command)
	if err != nil {
		return err
	}
	by := store.Order(max(0, slices.Index(say.OrderNames, command.Arg(chat.OptBy))))
	return c.showLeaderboards(c.tell, chosen, standings.Query{By: by}, command.Arg(chat.OptSeason))
}

func (c *call) turnPage(pressed button.Button) error {
	wanted, ok := pressed.Leaderboard()
	game, known := c.games.Get(games.ID(wanted.Game))
	if !ok || !known {
		return refusal.UnknownButton
	}
	query := standings.Query{By: wanted.By, From: wanted.From, Back: wanted.Back}
	return c.showLeaderboards(c.retell, games.Catalog{game}, query, strconv.Itoa(wanted.Season))
}

func (c *call) showLeaderboards(send func(chat.Card), chosen games.Catalog, query standings.Query, season string) error {
	var pages []standings.Page
	named, err := c.readLadder(func(_ *records.Reader, ladder standings.Ladder, me store.PlayerNo) (err error) {
		if query.Season, query.Reader = ladder.Season(), me; season != "" {
			query.Season, _ = strconv.Atoi(games.ASCIIDigits(season))
		}
		if query.Season < 1 || query.Season > ladder.Season() {
			return &refusal.Refusal{Code: refusal.UnknownSeason, Typed: season, Count: ladder.Season()}
		}
		pages, err = ladder.Pages(chosen, query)
		return err
	})
	switch boards := say.Leaderboards(pages, named); {
	case err != nil:
		return err
	case len(boards) > 1:
		send(c.voice.Tops(boards))
	default:
		send(c.voice.Leaderboard(boards[0]))
	}
	return nil
}

func (c *call) stats(command chat.Command) error {
	chosen, err := c.gamesOf(command)
	if err != nil {
		return err
	}
	whose := c.in.User
	if len(command.Users) > 0 {
		whose = command.Users[0]
	}
	stats, err := c.readStats(chosen, refusal.NoRecord.About(people.NameOf(whose)), func(r *records.Reader) (*store.Player, error) {
		return people.Account(r, whose)
	})
	if err == nil {
		c.tell(c.voice.Stats(stats))
	}
	return err
}

func (c *call) turnStats(pressed button.Button) error {
	chosen := c.games
	if game, known := c.games.Get(games.ID(pressed.Arg)); known {
		chosen = games.Catalog{game}
	}
	stats, err := c.readStats(chosen, refusal.UnknownButton, func(r *records.Reader) (*store.Player, error) {
		found, err := r.Store.Players(store.PlayerNo(pressed.ID))
		if err != nil {
			return nil, err
		}
		return found[0], nil
	})
	switch {
	case err != nil:
		return err
	case pressed.Action == button.Recent:
		c.retell(c.voice.Recent(stats))
	default:
		c.retell(c.voice.Stats(stats))
	}
	return nil
}

// readStats fails with stranger unless find gives a player of the input's server.
func (c *call) readStats(chosen games.Catalog, stranger error, find func(*records.Reader) (*store.Player, error)) (stats say.Stats, err error) {
	if stats.Catalog = c.games; len(chosen) == 1 {
		stats.Game = chosen[0].Info().ID
	}
	stats.People, err = c.readLadder(func(r *records.Reader, ladder standings.Ladder, me store.PlayerNo) error {
		player, err := find(r)
		if player == nil || player.Platform != c.actor.Server.Platform || !slices.Contains(player.Servers, c.actor.Server.ID) {
			return cmp.Or(err, stranger)
		}
		stats.Player = player.No
		if stats.Careers, err = ladder.Careers(c.games, player, me); err != nil {
			return err
		}
		stats.Recent, err = ladder.Recent(chosen, player.No)
		return err
	})
	return stats, err
}
