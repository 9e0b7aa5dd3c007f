package say

import (
	"maps"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

// Answers to admins.
const (
	Ended         Sentence = "admin.ended"
	Voided        Sentence = "admin.voided"
	SeasonStarted Sentence = "admin.season_started"
	ExportStarted Sentence = "admin.export_started"
)

// RulesChanged shows a scope's rules after a change.
func (v Voice) RulesChanged(game games.Game, before, after games.Settings, overriding []games.Game) chat.Card {
	var lines []line
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if before[name] != after[name] {
			lines = append(lines, v.Line("admin.rule_changed", args{"Rule": literal(name), "Value": ruleValue(after[name]), "Before": ruleValue(before[name])}))
		}
	}
	if len(lines) == 0 {
		lines = append(lines, v.Line("admin.rules_unchanged", nil))
	}
	for _, other := range overriding {
		lines = append(lines, v.Line("admin.rule_overridden", args{"Game": other.Info().Title()}))
	}
	rules := v.Run(games.Say("button.rules", nil), chat.Ordinary, chat.CmdRules, string(house.Scope(game)))
	return v.Titled(v.Text("admin.rules_title", args{"Game": scopeTitle(game)}), chat.Section{Lines: lines},
		chat.Section{Size: chat.Small, Lines: []line{v.Line("admin.open_matches_keep", nil)}, Buttons: kit.Rows([]chat.Button{rules})})
}

// Channels shows where games may start.
func (v Voice) Channels(channels []store.ChannelID) chat.Card {
	change := func(label games.MessageID, arg string) chat.Button {
		return v.Press(games.Say(label, nil), chat.Ordinary, button.Button{Action: button.Channels, Arg: arg})
	}
	if len(channels) == 0 {
		return v.Paragraph([]line{v.Line("admin.any_channel", nil)}, change("button.only_channel", "add"))
	}
	return v.Paragraph([]line{v.Line("admin.channels", args{"Channels": kit.ListOf(games.And, channels, kit.Channel)})},
		change("button.add_channel", "add"), change("button.remove_channel", "remove"), change("button.all_channels", "all"))
}

func (v Voice) describe(title games.Value, players []store.PlayerNo, people People) phrase {
	const shown = 8
	if more := len(players) - shown; more > 0 {
		return games.Say("admin.crowded_match", args{"Game": title, "Players": v.Mentions(people, players[:shown]), "Count": number(more)})
	}
	return games.Say("admin.match", args{"Game": title, "Players": v.Mentions(people, players)})
}

// ConfirmEnd asks before an admin ends a match or an event.
func (v Voice) ConfirmEnd(venue *store.Venue, format store.Format, catalog games.Catalog, players []store.PlayerNo, people People) chat.Card {
	return v.Confirm(button.Button{Action: button.ConfirmEnd, ID: venue.ID},
		"admin.confirm_end", args{"Match": v.describe(contestTitle(catalog, venue, format), players, people)})
}

// ConfirmVoid asks before one result is struck out.
func (v Voice) ConfirmVoid(result *store.Result, catalog games.Catalog, people People) chat.Card {
	return v.Confirm(button.Button{Action: button.ConfirmVoid, ID: result.ID},
		"admin.confirm_void", args{"Match": v.describe(gameTitle(catalog, result.Terms.Game), result.Players, people), "Date": kit.Date(result.At)})
}

// ConfirmVoidPlayer asks before a player's results, up to their latest, are struck out.
func (v Voice) ConfirmVoidPlayer(name string, void button.Button) chat.Card {
	return v.Confirm(void, "admin.confirm_void_player", args{"Player": kit.Person(name)})
}

// Unlisted confirms a removal from the leaderboards, and offers to undo it.
func (v Voice) Unlisted(player store.PlayerNo, name string) chat.Card {
	return v.Paragraph([]line{v.Line("admin.unlisted", args{"Player": kit.Person(name)})}, v.On(store.ID(player), button.Relist)...)
}

// Relisted confirms a return to the leaderboards.
func (v Voice) Relisted(name string) chat.Card {
	return v.onward(v.Answer("admin.relisted", args{"Player": kit.Person(name)}), chat.CmdLeaderboard)
}

// Exported hands over one file.
func (v Voice) Exported(file *chat.File, last bool) chat.Card {
	card := v.Answer("format.code", args{"Text": literal(file.Name)})
	if last {
		card = v.Answer("admin.last_file", args{"File": literal(file.Name)})
	}
	card.File = file
	return card
}
