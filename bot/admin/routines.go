package admin

import (
	"handplay/bot/calendar"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say/public"
	"handplay/games"
	"handplay/store"
)

// routineOf returns the server's routine that a rule switches on, or nil.
func routineOf(server *store.Server, rule string) *store.Routine {
	return map[string]*store.Routine{house.Seasons.Name: &server.Turning, house.Recap.Name: &server.Recap}[rule]
}

// posts reports whether a rule's value has something posted where it is set.
func posts(rule games.Rule, value string) bool {
	return routineOf(&store.Server{}, rule.Name) != nil && value != rule.Default
}

// withTimetable adds to an answer when and where a server's routines come round, if that has changed or was asked for.
func withTimetable(c *call.Call, card chat.Card, before, after *store.Server, asked string) chat.Card {
	tell := func(kind store.JobKind, rule games.Rule) {
		if state := routineOf(after, rule.Name); state.Job != 0 && (rule.Name == asked || state.Job != routineOf(before, rule.Name).Job) {
			line := public.Voice{Voice: c.Voice}.Timetable(kind, state.Due, calendar.Outlet(after, state).Channel)
			card.Sections[0].Lines = append(card.Sections[0].Lines, line)
		}
	}
	tell(store.TurnJob, house.Seasons)
	tell(store.RecapJob, house.Recap)
	return card
}
