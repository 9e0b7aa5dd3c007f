package commands

import (
	"maps"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
)

func Decide(req *request.Request, command chat.Command) error {
	at := slices.IndexFunc(req.Games, canDecide)
	if at < 0 {
		return refusal.Unplayable
	}
	wanted := match.Proposal{Game: req.Games[at], Decides: true, Changes: games.Settings{rules.BestOf.Name: "1", rules.Rated.Name: games.Off, rules.DMs.Name: games.Off}}
	maps.Copy(wanted.Changes, wanted.Game.(games.Decider).LoserRules())
	changes, err := decideChanges(req, command, wanted.Game)
	if err != nil {
		return err
	}
	maps.Copy(wanted.Changes, changes)
	others := slices.DeleteFunc(slices.Clone(command.Users), func(user chat.User) bool { return user.ID == req.In.User.ID })
	if err := invite(req, &wanted, others, wanted.Game.Info().MaxPlayers); err != nil {
		return err
	}
	return open(req, wanted)
}

func canDecide(game games.Game) bool {
	_, ok := game.(games.Decider)
	return ok
}
