package rules

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/datetime"
	"handplay/games"
)

// The settings of a whole server, which are set for All.
var (
	PairLimit = declare(&serverRules, games.Rule{
		Name: "pair_limit", Label: "label.pair_limit", Help: "rule.help_pair_limit",
		Kind: games.Number, Min: 1, Max: 1000, Default: "10",
	})
	Language = declare(&serverRules, games.Rule{
		Name: "language", Label: "label.language", Help: "setting.language",
		Kind: games.Worded, Takes: "setting.language_takes", Read: readLanguage, Choices: languageChoices(), Default: Auto,
	})
	Timezone = declare(&serverRules, games.Rule{
		Name: "timezone", Label: "label.timezone", Help: "setting.timezone",
		Kind: games.Worded, Takes: "setting.timezone_takes", Read: readZone, Choices: datetime.CommonZones, Default: "UTC",
	})
	OpenHours = declare(&serverRules, games.Rule{
		Name: "hours", Label: "label.hours", Help: "setting.hours",
		Kind: games.Worded, Takes: "setting.hours_takes", Read: readHours, Choices: []string{always, "mon-fri 9-17", "8-22"}, Default: always,
	})
	MemberText = declare(&serverRules, games.Rule{
		Name: "member_text", Label: "label.member_text", Help: "setting.member_text",
		Kind: games.Toggle, Default: games.On,
	})
	Seasons = declare(&serverRules, games.Rule{
		Name: "seasons", Label: "label.seasons", Help: "setting.seasons",
		Kind: games.Choice, Choices: []string{"manual", "monthly", "quarterly"}, Default: "manual",
	})
	Recap = declare(&serverRules, games.Rule{
		Name: "recap", Label: "label.recap", Help: "setting.recap",
		Kind: games.Choice, Choices: []string{games.Off, "weekly"}, Default: games.Off,
	})
	Hosts = declare(&serverRules, games.Rule{
		Name: "hosts", Label: "label.hosts", Help: "setting.hosts",
		Kind: games.Choice, Choices: []string{"anyone", "moderators"}, Default: "anyone",
	})
)

// ServerSettings lists the settings of a whole server.
func ServerSettings() []games.Rule { return slices.Clone(serverRules) }

// HouseRules lists the rules of a game's matches, or with nil those that every match has.
func HouseRules(game games.Game) []games.Rule {
	if game == nil {
		return slices.Clone(matchRules)
	}
	return For(game)
}

// AnyoneHosts reports whether every member may open a tournament or schedule something.
func (r Set) AnyoneHosts() bool { return r.value(Hosts) == Hosts.Default }

// Locale is the language of what everyone shares: the server's own, or else the first of these that is known.
func (r Set) Locale(otherwise ...chat.Locale) chat.Locale {
	if tag := r.value(Language); tag != Auto {
		return chat.Locale(tag)
	}
	return cmp.Or(otherwise...)
}

// Zone is the server's time zone.
func (r Set) Zone() *time.Location { return datetime.Zone(r.value(Timezone)) }

// Hours is when the server's slow clocks run.
func (r Set) Hours() Hours { return HoursOf(r.value(OpenHours), r.value(Timezone)) }

// ShowsMemberText reports whether members' penalties and event names may stand on boards.
func (r Set) ShowsMemberText() bool { return r.on(MemberText) }

// SeasonMonths is how long a season lasts, or zero if an admin ends it.
func (r Set) SeasonMonths() int {
	return map[string]int{"monthly": 1, "quarterly": 3}[r.value(Seasons)]
}

// HasRecap reports whether the server gets a weekly recap.
func (r Set) HasRecap() bool { return r.value(Recap) != games.Off }
