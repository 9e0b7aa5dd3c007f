package commands

import (
	"cmp"
	"maps"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// scheduledDecisionClock is the usual time to pick in a decision with a start, which nobody is watching for.
const scheduledDecisionClock = "5m"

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
	own, err := takeEventRules(command, changes)
	if err != nil {
		return err
	}
	maps.Copy(wanted.Changes, changes)
	others := slices.DeleteFunc(slices.Clone(command.Users), func(user chat.User) bool { return user.ID == req.In.User.ID })
	if err := invite(req, &wanted, others, wanted.Game.Info().MaxPlayers); err != nil {
		return err
	}
	if own[rules.Start.Name] != "" {
		wanted.Format = store.Decision
		wanted.Changes[rules.Clock.Name] = cmp.Or(changes[rules.Clock.Name], scheduledDecisionClock)
	}
	return booking{Proposal: wanted}.schedule(req, own[rules.Start.Name], own[rules.Repeat.Name])
}

func canDecide(game games.Game) bool {
	_, ok := game.(games.Decider)
	return ok
}
