package commands

import (
	"cmp"
	"slices"
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func Leaderboard(req *request.Request, command chat.Command) error {
	chosen, err := req.GamesOf(command)
	if err != nil {
		return err
	}
	by := store.Order(max(0, slices.Index(render.OrderNames, command.Arg(chat.OptBy))))
	return showLeaderboards(req, req.Answer, chosen, standings.Query{By: by}, command.Arg(chat.OptSeason))
}

func TurnPage(req *request.Request, pressed button.Button) error {
	wanted, ok := pressed.Leaderboard()
	chosen := req.Games
	if game, known := req.Games.Get(games.ID(wanted.Game)); ok && known {
		chosen = games.Catalog{game}
	} else if !ok || wanted.Game != store.GameID(rules.All) {
		return refusal.UnknownButton
	}
	query := standings.Query{By: wanted.By, From: wanted.From, Back: wanted.Back}
	return showLeaderboards(req, req.AnswerInPlace, chosen, query, strconv.Itoa(wanted.Season))
}

func showLeaderboards(req *request.Request, send func(chat.Card), chosen games.Catalog, query standings.Query, season string) error {
	var pages []standings.Page
	named, err := req.ReadStandings(func(_ *txn.Reader, view standings.View, me store.PlayerNo) (err error) {
		if query.Season, query.Reader = view.Season(), me; season != "" {
			query.Season, _ = strconv.Atoi(games.ASCIIDigits(season))
		}
		if query.Season < 1 || query.Season > view.Season() {
			return &refusal.Refusal{Code: refusal.UnknownSeason, Typed: season, Count: view.Season()}
		}
		pages, err = view.Pages(chosen, query)
		return err
	})
	if err != nil {
		return err
	}
	shows := button.Leaderboard{Game: store.GameID(rules.All), By: query.By, Season: query.Season, From: query.From, Back: query.Back}
	if len(chosen) == 1 {
		shows.Game = store.GameID(chosen[0].Info().ID)
	}
	card := req.Render.Leaderboards(pages, named)
	if slices.ContainsFunc(pages, func(page standings.Page) bool { return len(page.Rows) > 0 }) {
		card = req.Shareable(card, shows.Button())
	}
	send(card)
	return nil
}

func Stats(req *request.Request, command chat.Command) error {
	chosen, err := req.GamesOf(command)
	if err != nil {
		return err
	}
	whose := req.In.User
	if len(command.Users) > 0 {
		whose = command.Users[0]
	}
	stats, err := readStats(req, chosen, refusal.NoRecord.About(people.NameOf(whose)), func(r *txn.Reader) (*store.Player, error) {
		return people.Account(r, whose)
	})
	if err == nil {
		req.Answer(statsCard(req, stats))
	}
	return err
}

func TurnStats(req *request.Request, pressed button.Button) error {
	chosen := req.Games
	if game, known := req.Games.Get(games.ID(pressed.Arg)); known {
		chosen = games.Catalog{game}
	}
	stats, err := readStats(req, chosen, refusal.UnknownButton, func(r *txn.Reader) (*store.Player, error) {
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
		req.AnswerInPlace(req.Render.Recent(stats))
	default:
		req.AnswerInPlace(statsCard(req, stats))
	}
	return nil
}

func statsCard(req *request.Request, stats render.Stats) chat.Card {
	// Asking can cost a call to the platform, so it waits until there is something to show.
	_, suspect := standings.Suspect(stats.Careers)
	stats.ToModerator = suspect && req.NeedModerator() == nil
	return req.Shareable(req.Render.Stats(stats), button.Button{Action: button.Stats, ID: store.ID(stats.Player), Arg: string(stats.Game)})
}

// readStats fails with stranger unless find gives a player of the input's server.
func readStats(req *request.Request, chosen games.Catalog, stranger error, find func(*txn.Reader) (*store.Player, error)) (stats render.Stats, err error) {
	if stats.Catalog = req.Games; len(chosen) == 1 {
		stats.Game = chosen[0].Info().ID
	}
	stats.People, err = req.ReadStandings(func(r *txn.Reader, view standings.View, me store.PlayerNo) error {
		player, err := find(r)
		if player == nil || player.Platform != req.Actor.Server.Platform || !slices.Contains(player.Servers, req.Actor.Server.ID) {
			return cmp.Or(err, stranger)
		}
		stats.Player, stats.Own = player.No, player.No == me
		if stats.Careers, err = view.Careers(req.Games, player, me); err != nil {
			return err
		}
		practice, err := r.Practice(player.No)
		if err != nil {
			return err
		}
		stats.Practice = practice.Games
		stats.Recent, err = view.Recent(chosen, player.No)
		opponents, _ := standings.Suspect(stats.Careers)
		return cmp.Or(err, view.AddSeasonsWon(stats.Careers, player.No), r.LoadNames(opponents...))
	})
	return stats, err
}
