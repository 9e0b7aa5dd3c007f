package commands

import (
	"handplay/bot/announce"
	"handplay/bot/chat"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// recurringOf returns the server's recurring post that a rule switches on, or nil.
func recurringOf(server *store.Server, rule string) *store.Recurring {
	return map[string]*store.Recurring{rules.Seasons.Name: &server.AutoSeason, rules.Recap.Name: &server.Recap}[rule]
}

// posts reports whether a rule's value has something posted where it is set.
func posts(rule games.Rule, value string) bool {
	return recurringOf(&store.Server{}, rule.Name) != nil && value != rule.Default
}

// withTimetable adds to an answer when and where a server's recurring posts come round, if that has changed or was asked for.
func withTimetable(req *request.Request, card chat.Card, before, after *store.Server, asked string) chat.Card {
	tell := func(kind store.JobKind, rule games.Rule) {
		if state := recurringOf(after, rule.Name); state.Job != 0 && (rule.Name == asked || state.Job != recurringOf(before, rule.Name).Job) {
			line := req.Render.Timetable(kind, state.Due, announce.DestinationOf(after, state).Channel)
			card.Sections[0].Lines = append(card.Sections[0].Lines, line)
		}
	}
	tell(store.EndSeasonJob, rules.Seasons)
	tell(store.RecapJob, rules.Recap)
	return card
}
