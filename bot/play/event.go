package play

import (
	"cmp"
	"time"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/when"
	"handplay/games"
	"handplay/store"
)

var repeatDays = map[string]int{"daily": 1, "weekly": 7}

func Hill(c *call.Call, command chat.Command) error { return openEvent(c, command, store.Hill) }

func Tournament(c *call.Call, command chat.Command) error {
	return openEvent(c, command, cmp.Or(store.Format(command.Arg(chat.OptFormat)), store.Knockout))
}

func openEvent(c *call.Call, command chat.Command, format store.Format) error {
	wanted, err := propose(c, command, house.RulesForEvent)
	if err != nil {
		return err
	}
	own, err := takeEventRules(command, wanted.Changes)
	if err != nil {
		return err
	}
	wanted.Format, wanted.Plan = format, store.Plan{Name: own[house.Name.Name], Days: repeatDays[own[house.Repeat.Name]]}
	wanted.Length, _ = time.ParseDuration(own[house.Length.Name]) // none is zero
	switch start := own[house.Start.Name]; {
	case wanted.Length != 0 && format != store.Arena:
		return refusal.LengthNeedsArena
	case start != "":
		err = schedule(c, &wanted, start)
	case wanted.Plan.Days != 0:
		return refusal.RepeatNeedsStart
	}
	if err != nil {
		return err
	}
	return open(c, wanted)
}

// takeEventRules takes an event's own rules out of those of its matches, and adds any that came as named options.
func takeEventRules(command chat.Command, changes games.Settings) (games.Settings, error) {
	own := games.Settings{}
	for _, rule := range house.EventRules {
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
func schedule(c *call.Call, wanted *referee.Proposal, typed string) error {
	server, err := c.Server()
	if err != nil {
		return err
	}
	zone := c.Referee.Defaults.On(server, nil).Zone()
	start, err := when.Read(typed, c.Book.Clock().In(zone))
	if err != nil {
		return err
	}
	wanted.Plan.Start, wanted.Plan.Wall, wanted.Plan.Zone = store.TimeOf(start), store.TimeOf(when.Wall(start)), zone.String()
	wanted.ByModerator = c.NeedModerator() == nil
	return nil
}
