package pages

import (
	"cmp"
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

func Leaderboard(c *call.Call, command chat.Command) error {
	chosen, err := c.GamesOf(command)
	if err != nil {
		return err
	}
	by := store.Order(max(0, slices.Index(say.OrderNames, command.Arg(chat.OptBy))))
	return showLeaderboards(c, c.Tell, chosen, standings.Query{By: by}, command.Arg(chat.OptSeason))
}

func TurnPage(c *call.Call, pressed button.Button) error {
	wanted, ok := pressed.Leaderboard()
	chosen := c.Games
	if game, known := c.Games.Get(games.ID(wanted.Game)); ok && known {
		chosen = games.Catalog{game}
	} else if !ok || wanted.Game != store.GameID(house.All) {
		return refusal.UnknownButton
	}
	query := standings.Query{By: wanted.By, From: wanted.From, Back: wanted.Back}
	return showLeaderboards(c, c.Retell, chosen, query, strconv.Itoa(wanted.Season))
}

func showLeaderboards(c *call.Call, send func(chat.Card), chosen games.Catalog, query standings.Query, season string) error {
	var pages []standings.Page
	named, err := c.ReadLadder(func(_ *records.Reader, ladder standings.Ladder, me store.PlayerNo) (err error) {
		if query.Season, query.Reader = ladder.Season(), me; season != "" {
			query.Season, _ = strconv.Atoi(games.ASCIIDigits(season))
		}
		if query.Season < 1 || query.Season > ladder.Season() {
			return &refusal.Refusal{Code: refusal.UnknownSeason, Typed: season, Count: ladder.Season()}
		}
		pages, err = ladder.Pages(chosen, query)
		return err
	})
	if err != nil {
		return err
	}
	shows := button.Leaderboard{Game: store.GameID(house.All), By: query.By, Season: query.Season, From: query.From, Back: query.Back}
	if len(chosen) == 1 {
		shows.Game = store.GameID(chosen[0].Info().ID)
	}
	card := c.Voice.Leaderboards(pages, named)
	if slices.ContainsFunc(pages, func(page standings.Page) bool { return len(page.Rows) > 0 }) {
		card = c.Shareable(card, shows.Button())
	}
	send(card)
	return nil
}

func Stats(c *call.Call, command chat.Command) error {
	chosen, err := c.GamesOf(command)
	if err != nil {
		return err
	}
	whose := c.In.User
	if len(command.Users) > 0 {
		whose = command.Users[0]
	}
	stats, err := readStats(c, chosen, refusal.NoRecord.About(people.NameOf(whose)), func(r *records.Reader) (*store.Player, error) {
		return people.Account(r, whose)
	})
	if err == nil {
		c.Tell(statsCard(c, stats))
	}
	return err
}

func TurnStats(c *call.Call, pressed button.Button) error {
	chosen := c.Games
	if game, known := c.Games.Get(games.ID(pressed.Arg)); known {
		chosen = games.Catalog{game}
	}
	stats, err := readStats(c, chosen, refusal.UnknownButton, func(r *records.Reader) (*store.Player, error) {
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
		c.Retell(c.Voice.Recent(stats))
	default:
		c.Retell(statsCard(c, stats))
	}
	return nil
}

func statsCard(c *call.Call, stats say.Stats) chat.Card {
	// Asking can cost a call to the platform, so it waits until there is something to show.
	stats.ToModerator = standings.Feeders(stats.Careers) != nil && c.NeedModerator() == nil
	return c.Shareable(c.Voice.Stats(stats), button.Button{Action: button.Stats, ID: store.ID(stats.Player), Arg: string(stats.Game)})
}

// readStats fails with stranger unless find gives a player of the input's server.
func readStats(c *call.Call, chosen games.Catalog, stranger error, find func(*records.Reader) (*store.Player, error)) (stats say.Stats, err error) {
	if stats.Catalog = c.Games; len(chosen) == 1 {
		stats.Game = chosen[0].Info().ID
	}
	stats.People, err = c.ReadLadder(func(r *records.Reader, ladder standings.Ladder, me store.PlayerNo) error {
		player, err := find(r)
		if player == nil || player.Platform != c.Actor.Server.Platform || !slices.Contains(player.Servers, c.Actor.Server.ID) {
			return cmp.Or(err, stranger)
		}
		stats.Player, stats.Own = player.No, player.No == me
		if stats.Careers, err = ladder.Careers(c.Games, player, me); err != nil {
			return err
		}
		stats.Recent, err = ladder.Recent(chosen, player.No)
		return cmp.Or(err, ladder.Honours(stats.Careers, player.No), r.Name(standings.Feeders(stats.Careers)...))
	})
	return stats, err
}
