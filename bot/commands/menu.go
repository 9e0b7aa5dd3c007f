package commands

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/txn"
)

// Play makes a typed move, or lists the sender's matches. With neither, it shows the menu.
func Play(req *request.Request, command chat.Command) error {
	move, typed := command.Args[chat.OptMove]
	if typed && !render.IsGreeting(move.Body) {
		return Typed(req, move)
	}
	open, err := listedMatches(req)
	switch {
	case err != nil:
	case len(open) > 0 && !typed:
		req.Answer(req.Render.OpenMatches(req.Listed(open)))
	case !typed:
		req.Answer(req.Render.NothingToPlay(menuCard(req, nil)))
	default:
		req.Answer(menuCard(req, open))
	}
	return err
}

// Menu shows the menu as a new card.
func Menu(req *request.Request) error {
	req.LoadLocale() // a DM is taken for a move until it has been read
	open, err := listedMatches(req)
	if err == nil {
		req.Answer(menuCard(req, open))
	}
	return err
}

// BackToMenu shows the menu in place of one of its own pages.
func BackToMenu(req *request.Request, _ button.Button) error {
	open, err := listedMatches(req)
	if err == nil {
		req.AnswerInPlace(menuCard(req, open))
	}
	return err
}

func menuCard(req *request.Request, open []match.PlayerMatch) chat.Card {
	onServer := req.In.Server != ""
	return req.Render.Menu(render.Menu{
		Catalog: req.Games, OnServer: onServer && req.In.Reach != chat.AsGuest, HasCompany: onServer || !req.In.Direct(), HasMatches: len(open) > 0,
	})
}

func listedMatches(req *request.Request) ([]match.PlayerMatch, error) {
	return txn.Read(req.DB, func(r *txn.Reader) ([]match.PlayerMatch, error) {
		player, err := people.Account(r, req.In.User)
		if err != nil {
			return nil, err
		}
		return req.Referee.ListedMatches(r, player)
	})
}

// PractiseWhich asks which game to play against the computer.
func PractiseWhich(req *request.Request, _ button.Button) error {
	req.AnswerInPlace(req.Render.PractiseWhich(req.Games))
	return nil
}

// Block blocks or unblocks the person who was chosen.
func Block(req *request.Request, pressed button.Button) error {
	chosen := req.Chosen()
	if chosen == nil || len(chosen.People) != 1 || pressed.Arg != "block" && pressed.Arg != "unblock" {
		return refusal.UnknownChoice
	}
	return Settings(req, chat.Command{Name: chat.CmdSettings, Users: chosen.People, Args: map[chat.OptionName]chat.Text{chat.OptSetting: {Body: pressed.Arg}}})
}
