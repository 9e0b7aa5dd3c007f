package render

import (
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/datetime"
	"handplay/games"
	"handplay/store"
)

var weekdayNames = [...]games.MessageID{"when.sun", "when.mon", "when.tue", "when.wed", "when.thu", "when.fri", "when.sat"}

func weekdayName(day time.Weekday) games.Value { return games.Say(weekdayNames[day], nil) }

// localStart is when a plan starts, by the clocks of its zone. Those may skip the time that was asked for.
func localStart(plan store.Plan) time.Time { return plan.Start.Time().In(datetime.Zone(plan.Zone)) }

// repeats tells how a plan repeats, if it does.
func (r Renderer) repeats(plan store.Plan) []chat.Line {
	switch days := datetime.Weekdays(plan.Weekdays); {
	case plan.Days == 0:
		return nil
	case days == datetime.Workdays:
		return r.Lines(games.Say("schedule.weekdays", nil))
	case days != 0:
		return r.Lines(games.Say("schedule.on_days", games.Args{"Days": ListOf(games.And, days.List(), weekdayName)}))
	case plan.Days == 1:
		return r.Lines(games.Say("hosting.daily", nil))
	}
	return r.Lines(games.Say("hosting.weekly", nil))
}

// WhichStart asks which of some readings of a start was meant. The words may also be a day with no time.
func (r Renderer) WhichStart(typed string, draft store.ID, readings []store.Plan, day time.Time) chat.Card {
	const most = 6
	readings = readings[:min(len(readings), most)]
	words := games.Args{"Typed": games.Quote(typed)}
	question := r.Section("when.which", words)
	if len(readings) == 1 {
		question = r.Section("when.is_it", words)
	}
	// Two readings can differ only in their zone, or in summer time.
	offset := func(plan store.Plan) string { return localStart(plan).Format("-0700") }
	oneOffset := !slices.ContainsFunc(readings, func(plan store.Plan) bool { return offset(plan) != offset(readings[0]) })
	card := r.Titled("", question)
	for n, plan := range readings {
		at, layout := localStart(plan), "2006-01-02 15:04 MST"
		if oneOffset {
			layout = "2006-01-02 15:04"
		}
		label := games.Say("when.reading", games.Args{"Weekday": weekdayName(at.Weekday()), "Time": games.Literal(at.Format(layout))})
		line := r.Line("when.reading_told", games.Args{"When": moment(plan.Start), "Clock": games.Literal(at.Format("15:04")), "Zone": games.Literal(plan.Zone)})
		pick := r.Button(label, chat.Primary, button.Button{Action: button.PickStart, ID: draft, N: n})
		card.Sections = append(card.Sections, chat.Section{Lines: append([]chat.Line{line}, r.repeats(plan)...), Buttons: Rows([]chat.Button{pick})})
	}
	otherwise := r.Section("when.otherwise", nil)
	if !day.IsZero() {
		otherwise = r.Section("when.otherwise_day", games.Args{"Date": games.Literal(day.Format(time.DateOnly))})
	}
	otherwise.Size = chat.Small
	card.Sections = append(card.Sections, otherwise)
	return card
}

// WithZones adds to a refusal a button for each zone that may have been meant.
func (r Renderer) WithZones(reason chat.Card, zones []string) chat.Card {
	var buttons []chat.Button
	for _, zone := range zones {
		buttons = append(buttons, chat.Button{ID: button.Button{Action: button.SetZone, Arg: zone}.Encode(), Label: zone})
	}
	reason.Sections[0].Buttons = slices.Collect(slices.Chunk(buttons, namesInRow))
	return reason
}

// ZoneChanged says what a new time zone does to the events that are scheduled, and to the repeats that follow the server's clocks.
func (r Renderer) ZoneChanged(zone string, scheduled, repeating int) (lines []chat.Line) {
	if scheduled > 0 {
		lines = append(lines, r.Line("schedule.zone_kept", games.Args{"Count": games.Int(scheduled)}))
	}
	if repeating > 0 {
		lines = append(lines, r.Line("schedule.zone_repeats", games.Args{"Count": games.Int(repeating), "Zone": games.Literal(zone)}))
	}
	return lines
}
