package chat

import (
	"sync"

	"handplay/bot/locales"
)

// ChoiceLabels names the values in the options' Choices.
var ChoiceLabels = map[string]TextID{
	"rating": "command.choice_rating", "wins": "command.choice_wins", "streak": "command.choice_streak",
	"easy": "command.choice_easy", "normal": "command.choice_normal", "perfect": "command.choice_perfect",
	"knockout": "command.choice_knockout", "league": "command.choice_league", "arena": "command.choice_arena",
	"dms": "command.choice_dms", "challenges": "command.choice_challenges", "language": "command.choice_language",
	"block": "command.choice_block", "unblock": "command.choice_unblock", "on": "command.choice_on", "off": "command.choice_off",
	"weekly": "command.choice_weekly", "daily": "command.choice_daily",
	"champion": "command.choice_champion", "legend": "command.choice_legend", "diamond": "command.choice_diamond", "gold": "command.choice_gold",
	"silver": "command.choice_silver", "bronze": "command.choice_bronze", "rookie": "command.choice_rookie",
	"add": "command.choice_add", "remove": "command.choice_remove", "all": "command.choice_all",
}

// CommandTexts returns the table of commands' descriptions and labels in each language but English.
// It reads their one file of each catalogue, and keeps nothing.
func CommandTexts() map[Locale]map[TextID]string {
	all := map[Locale]map[TextID]string{}
	var reading sync.WaitGroup
	for _, language := range locales.Languages[1:] {
		texts := map[TextID]string{}
		all[Locale(language.Tag)] = texts
		reading.Go(func() {
			messages, _ := locales.In(language.Tag).UpToDate("command") // without it English serves
			for _, m := range messages {
				texts[TextID(m.ID)] = m.Other
			}
		})
	}
	reading.Wait()
	return all
}
