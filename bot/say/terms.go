package say

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

var unratedBecause = map[store.Unrated]string{
	store.RatedOff:     "Unrated: rating is switched off for it.",
	store.OtherRules:   "Unrated: its game rules differ from this server's.",
	store.PairLimit:    "Unrated: two of its players have had all their rated matches together for today.",
	store.WithComputer: "Unrated: the computer plays.",
}

// termsLines tells people what they would be agreeing to.
func termsLines(game games.Game, terms store.Terms) []line {
	summary := "Clock " + span(terms.Clock)
	if terms.BestOf > 1 {
		summary = "Best of " + strconv.Itoa(terms.BestOf) + " · " + summary
	}
	lines := []line{{text(game.Info().Summary)}, {text(summary)}}
	if unusual := unusualRules(game, terms); unusual != "" {
		lines = append(lines, line{text("House rules: "), code(unusual)})
	} else if terms.Unrated == store.OtherRules {
		lines = append(lines, line{text("House rules: none, just the standard game.")})
	}
	if terms.Penalty != "" {
		lines = append(lines, line{text("The loser: "), text(terms.Penalty)})
	}
	if terms.Unrated != 0 {
		lines = append(lines, line{text(unratedBecause[terms.Unrated])})
	}
	return lines
}

// unusualRules lists the game's rules that differ from its defaults.
func unusualRules(game games.Game, terms store.Terms) string {
	standard, err := game.Configure()
	if err != nil {
		return ""
	}
	unusual := maps.Clone(games.Settings(terms.GameRules))
	usual := standard.Settings()
	maps.DeleteFunc(unusual, func(name, value string) bool { return usual[name] == value })
	return settingsText(unusual)
}

func settingsText(settings games.Settings) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		pairs = append(pairs, name+"="+settings[name])
	}
	return strings.Join(pairs, " ")
}

func footer(v *store.Venue) string {
	if v.Terms.Level != "" {
		return "Computer level: " + v.Terms.Level + " · Unrated · id " + ID(v.ID)
	}
	if v.Terms.Unrated != 0 {
		return "Unrated · id " + ID(v.ID)
	}
	return "Rated · id " + ID(v.ID)
}

func closesAt(v *store.Venue) line {
	return line{text("Closes "), chat.Deadline(v.Deadline.Time()), text(".")}
}

// calledOff words the endings that give no result.
var calledOff = map[store.Ending]string{
	store.Declined:     "The challenge was declined.",
	store.Cancelled:    "It was cancelled.",
	store.Expired:      "It closed before it started.",
	store.Abandoned:    "Abandoned: the clock ran out on a missing player. It counts for nobody.",
	store.EndedByAdmin: "An admin ended it.",
	store.BoardLost:    "Abandoned: its board could not be shown.",
}

func tone(phase store.Phase) chat.Tone {
	return [...]chat.Tone{store.Gathering: chat.Waiting, store.Playing: chat.Live, store.Over: chat.Done}[phase]
}

// Ping points people to a board.
func Ping(v *store.Venue, game games.Game, people People) chat.Card {
	title := game.Info().Title
	words := people.list(v.Ping.Players)
	switch v.Ping.Kind {
	case store.PingStarted:
		words = append(words, textf(", your %s match has begun.", title))
	case store.PingTurn:
		words = append(words, textf(", it is your move in %s.", title))
	case store.PingReminder:
		words = append(words, textf(", %s is waiting for your move. Time runs out ", title), chat.Deadline(v.Deadline.Time()), text("."))
	}
	card := sentence(append(words, boardLink(v)...)...)
	card.Notify = people.users(v.Ping.Players)
	return card
}
