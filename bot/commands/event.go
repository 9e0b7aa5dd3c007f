package commands

import (
	"cmp"
	"time"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

func Hill(req *request.Request, command chat.Command) error {
	return openEvent(req, command, store.Hill)
}

func Tournament(req *request.Request, command chat.Command) error {
	return openEvent(req, command, cmp.Or(store.Format(command.Arg(chat.OptFormat)), store.Knockout))
}

func openEvent(req *request.Request, command chat.Command, format store.Format) error {
	wanted, err := propose(req, command, rules.ForEvent)
	if err != nil {
		return err
	}
	own, err := takeEventRules(command, wanted.Changes)
	if err != nil {
		return err
	}
	wanted.Format, wanted.Plan = format, store.Plan{Name: own[rules.Name.Name], Prize: own[rules.Prize.Name]}
	wanted.Length, _ = time.ParseDuration(own[rules.Length.Name]) // none is zero
	if wanted.Length != 0 && format != store.Arena {
		return refusal.LengthNeedsArena
	}
	return booking{Proposal: wanted}.schedule(req, own[rules.Start.Name], own[rules.Repeat.Name])
}

// takeEventRules takes an event's own rules out of those of its matches, and adds any that came as named options.
func takeEventRules(command chat.Command, changes games.Settings) (games.Settings, error) {
	own := games.Settings{}
	for _, rule := range rules.EventRules {
		own[rule.Name] = changes[rule.Name]
		delete(changes, rule.Name)
		if typed := command.Arg(chat.OptionName(rule.Name)); typed != "" {
			value, err := rule.Parse(typed)
			if err != nil {
				return nil, err
			}
			own[rule.Name] = value
		}
	}
	return own, nil
}
