package commands

import (
	"maps"
	"regexp"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
)

// aroundPenalty is what people type around a penalty: the rule's name as in a challenge, or the board's own question.
var aroundPenalty = regexp.MustCompile(`(?i)^([:,]\s+)?(penalty\s*[=:]|who\s)?|[?.]+$`)

func Decide(req *request.Request, command chat.Command) error {
	at := slices.IndexFunc(req.Games, canDecide)
	if at < 0 {
		return refusal.Unplayable
	}
	wanted := match.Proposal{Game: req.Games[at], Decides: true, Changes: games.Settings{rules.BestOf.Name: "1", rules.Rated.Name: games.Off, rules.DMs.Name: games.Off}}
	maps.Copy(wanted.Changes, wanted.Game.(games.Decider).LoserRules())
	if typed := aroundPenalty.ReplaceAllString(command.Arg(chat.OptPenalty), ""); typed != "" {
		penalty, err := rules.Penalty.Parse(typed)
		if err != nil {
			return err
		}
		wanted.Changes[rules.Penalty.Name] = penalty
	}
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
