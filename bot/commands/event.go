package commands

import (
	"cmp"
	"time"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

var repeatDays = map[string]int{"daily": 1, "weekly": 7}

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
	wanted.Format, wanted.Plan = format, store.Plan{Name: own[rules.Name.Name], Days: repeatDays[own[rules.Repeat.Name]]}
	wanted.Length, _ = time.ParseDuration(own[rules.Length.Name]) // none is zero
	switch start := own[rules.Start.Name]; {
	case wanted.Length != 0 && format != store.Arena:
		return refusal.LengthNeedsArena
	case start != "":
		err = schedule(req, &wanted, start)
	case wanted.Plan.Days != 0:
		return refusal.RepeatNeedsStart
	}
	if err != nil {
		return err
	}
	return open(req, wanted)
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

// schedule reads a start in the server's time zone.
func schedule(req *request.Request, wanted *match.Proposal, typed string) error {
	server, err := req.Server()
	if err != nil {
		return err
	}
	zone := req.Referee.Defaults.On(server, nil).Zone()
	start, err := rules.ReadTime(typed, req.DB.Clock().In(zone))
	if err != nil {
		return err
	}
	wanted.Plan.Start, wanted.Plan.WallClock, wanted.Plan.Zone = store.TimeOf(start), store.TimeOf(rules.WallClock(start)), zone.String()
	wanted.ByModerator = req.NeedModerator() == nil
	return nil
}
