package chat

import (
	"slices"
	"sync"

	"handplay/bot/locales"
)

// ChoiceLabels names the values in the options' Choices.
var ChoiceLabels = map[string]TextID{
	"rating": "command.choice_rating", "wins": "command.choice_wins", "streak": "command.choice_streak",
	"easy": "command.choice_easy", "normal": "command.choice_normal", "perfect": "command.choice_perfect", "reader": "command.choice_reader",
	"knockout": "command.choice_knockout", "league": "command.choice_league", "arena": "command.choice_arena",
	"dms": "command.choice_dms", "challenges": "command.choice_challenges", "pings": "command.choice_pings", "language": "command.choice_language",
	"block": "command.choice_block", "unblock": "command.choice_unblock", "on": "command.choice_on", "off": "command.choice_off",
	"weekly": "command.choice_weekly", "daily": "command.choice_daily", "weekdays": "schedule.choice_weekdays",
	"champion": "command.choice_champion", "legend": "command.choice_legend", "diamond": "command.choice_diamond", "gold": "command.choice_gold",
	"silver": "command.choice_silver", "bronze": "command.choice_bronze", "rookie": "command.choice_rookie",
	"add": "command.choice_add", "remove": "command.choice_remove", "all": "command.choice_all",
}

// cardLabels lists what cards call a choice, beside its label in ChoiceLabels.
var cardLabels = map[string][]TextID{
	"rating": {"leaderboard.by_rating", "leaderboard.column_strength"},
	"wins":   {"leaderboard.by_wins", "leaderboard.column_wins"},
	"streak": {"leaderboard.by_streak"},
	"easy":   {"button.easy"}, "normal": {"button.normal"}, "perfect": {"button.perfect"},
	"knockout": {"event.knockout"}, "league": {"event.league"}, "arena": {"arena.title"},
	"language": {"language.title"},
	"legend":   {"tier.legend"}, "diamond": {"tier.diamond"}, "gold": {"tier.gold"},
	"silver": {"tier.silver"}, "bronze": {"tier.bronze"}, "rookie": {"tier.rookie"},
}

// LabelsOf lists everything that a choice is called.
func LabelsOf(choice string) []TextID {
	return append([]TextID{ChoiceLabels[choice]}, cardLabels[choice]...)
}

// Choice returns the choice that someone typed: its value, or a label that it has in English or one of the languages.
func (o OptionSpec) Choice(typed string, languages ...Locale) (string, bool) {
	typed = spelling(typed)
	if slices.Contains(o.Choices, typed) {
		return typed, true
	}
	for _, language := range append(slices.Clip(languages), locales.English) {
		isTyped := func(label TextID) bool { return spelling(label.In(language)) == typed }
		for _, choice := range o.Choices {
			if slices.ContainsFunc(LabelsOf(choice), isTyped) {
				return choice, true
			}
		}
	}
	return "", false
}

// commandAt returns the command whose name or label starts the words, and how many words that is.
func commandAt(ws words, languages []Locale) (name CommandName, length int) {
	tables := []map[string]CommandName{commandSpellings(locales.English)}
	for _, language := range languages {
		tables = append(tables, commandSpellings(language))
	}
	length = longest(ws, func(start words) bool {
		typed := spelling(start.text().Body)
		i := slices.IndexFunc(tables, func(table map[string]CommandName) bool { return table[typed] != "" })
		if i >= 0 {
			name = tables[i][typed]
		}
		return i >= 0
	})
	return name, length
}

// spellingsByLocale caches commandSpellings, which every typed move consults.
var spellingsByLocale sync.Map

// commandSpellings maps each command's name, and its labels in a language, to the command.
func commandSpellings(language Locale) map[string]CommandName {
	key := locales.In(string(language))
	if table, ok := spellingsByLocale.Load(key); ok {
		return table.(map[string]CommandName)
	}
	table := map[string]CommandName{}
	for _, root := range Roots {
		for _, command := range root.Commands {
			table[string(command.Name)] = command.Name
			if command.Label != "" {
				table[spelling(command.Label.In(language))] = command.Name
			}
		}
	}
	spellingsByLocale.Store(key, table)
	return table
}

// NamedOptions spells the options as "name:value", for a client that offers each choice by its label in the app's language.
func (u Usage) NamedOptions(app Locale) []string {
	_, spec, _ := Spec(u.Name)
	var named []string
	for _, arg := range u.Args {
		value := arg.Value
		if option, _ := spec.Option(arg.Option); slices.Contains(option.Choices, value) {
			value = ChoiceLabels[value].In(app)
		}
		named = append(named, string(arg.Option)+":"+value)
	}
	return named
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
