package commands

import (
	"strconv"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Rivals shows the sender's ladder in a game.
func Rivals(req *request.Request, command chat.Command) error {
	game, err := req.GameOf(command)
	if err != nil {
		return err
	}
	return showLadder(req, game)
}

// PressRivals is Rivals for a button.
func PressRivals(req *request.Request, pressed button.Button) error {
	game, known := req.Games.Get(games.ID(pressed.Arg))
	if !known {
		return refusal.UnknownButton
	}
	return showLadder(req, game)
}

func showLadder(req *request.Request, game games.Game) error {
	progress, err := progressIn(req, game)
	if err == nil {
		req.AnswerInPlace(req.Render.Rivals(req.Games, game, progress))
	}
	return err
}

// PlayRival starts a match with a rival, or with the presser's next one if they have not come so far.
// It is always the standard game, so that a ladder means the same on every server.
func PlayRival(req *request.Request, pressed button.Button) error {
	game, known := req.Games.Get(games.ID(pressed.Arg))
	if !known || pressed.N < 0 || pressed.N >= len(games.Rivals) {
		return refusal.UnknownButton
	}
	progress, err := progressIn(req, game)
	if err != nil {
		return err
	}
	standard, err := game.Configure()
	if err != nil {
		return err
	}
	changes := standard.Settings()
	changes[rules.BestOf.Name] = strconv.Itoa(standard.BestOf())
	return open(req, match.Proposal{Game: game, Changes: changes, Computers: 1, Level: games.Rivals[min(pressed.N, progress.Beaten)].Level})
}

func progressIn(req *request.Request, game games.Game) (store.Progress, error) {
	if _, ok := game.(games.Ladder); !ok {
		return store.Progress{}, refusal.NoComputer
	}
	return txn.Read(req.DB, func(r *txn.Reader) (store.Progress, error) {
		player, err := people.Number(r, req.In.User)
		if player == 0 {
			return store.Progress{}, err
		}
		practice, err := r.Practice(player)
		if err != nil {
			return store.Progress{}, err
		}
		return practice.Games[store.GameID(game.Info().ID)], nil
	})
}
