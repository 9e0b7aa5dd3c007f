package render

import (
	"maps"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rules"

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
func (r Renderer) RulesChanged(game games.Game, before, after games.Settings, overriding []games.Game) chat.Card {
	var lines []chat.Line
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if before[name] != after[name] {
			lines = append(lines, r.Line("admin.rule_changed", games.Args{"Rule": games.Literal(name), "Value": ruleValue(after[name]), "Before": ruleValue(before[name])}))
		}
	}
	if len(lines) == 0 {
		lines = append(lines, r.Line("admin.rules_unchanged", nil))
	}
	lines = append(lines, r.overridden(overriding)...)
	rules := r.CommandButton(games.Say("button.rules", nil), chat.Ordinary, chat.CmdRules, string(rules.Scope(game)))
	return r.Titled(r.Text("admin.rules_title", games.Args{"Game": scopeTitle(game)}), chat.Section{Lines: lines},
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("admin.open_matches_keep", nil)}, Buttons: Rows([]chat.Button{rules, r.SetupButton()})})
}

func (r Renderer) overridden(overriding []games.Game) (lines []chat.Line) {
	for _, game := range overriding {
		lines = append(lines, r.Line("admin.rule_overridden", games.Args{"Game": game.Info().Title()}))
	}
	return lines
}

// Channels shows where games may start. Its buttons are for the channel that the admin is in, if any.
func (r Renderer) Channels(channels []store.ChannelID, inChannel bool) chat.Card {
	change := func(label games.MessageID, arg string) chat.Button {
		return r.Button(games.Say(label, nil), chat.Ordinary, button.Button{Action: button.Channels, Arg: arg})
	}
	menu := func(label games.MessageID, arg string) *chat.Menu {
		return r.channelMenu(games.Say(label, nil), button.Button{Action: button.Channels, N: button.InChosenChannel, Arg: arg})
	}
	var buttons []chat.Button
	if len(channels) == 0 {
		if inChannel {
			buttons = append(buttons, change("button.only_channel", "add"))
		}
		card := r.Paragraph([]chat.Line{r.Line("admin.any_channel", nil)}, append(buttons, r.SetupButton())...)
		card.Sections[0].Menu = menu("setup.only_channel", "add")
		return card
	}
	if inChannel {
		buttons = append(buttons, change("button.add_channel", "add"), change("button.remove_channel", "remove"))
	}
	listed := r.Section("admin.channels", games.Args{"Channels": ListOf(games.And, channels, Channel)})
	listed.Menu = menu("setup.add_channel", "add")
	return r.Titled("", listed, chat.Section{
		Menu: menu("setup.remove_channel", "remove"), Buttons: PhoneRows(append(buttons, change("button.all_channels", "all"), r.SetupButton())),
	})
}

func (r Renderer) describe(title games.Value, players []store.PlayerNo, people People) games.Phrase {
	const shown = 8
	if more := len(players) - shown; more > 0 {
		return games.Say("admin.crowded_match", games.Args{"Game": title, "Players": r.Mentions(people, players[:shown]), "Count": games.Int(more)})
	}
	return games.Say("admin.match", games.Args{"Game": title, "Players": r.Mentions(people, players)})
}

// ConfirmEnd asks before an admin ends a match or an event.
func (r Renderer) ConfirmEnd(contest *store.Contest, format store.Format, catalog games.Catalog, players []store.PlayerNo, people People) chat.Card {
	return r.Confirm(button.Button{Action: button.ConfirmEnd, ID: contest.ID},
		"admin.confirm_end", games.Args{"Match": r.describe(contestTitle(catalog, contest, format), players, people)})
}

// ConfirmVoid asks before one result is struck out.
func (r Renderer) ConfirmVoid(result *store.Result, catalog games.Catalog, people People) chat.Card {
	return r.Confirm(button.Button{Action: button.ConfirmVoid, ID: result.ID},
		"admin.confirm_void", games.Args{"Match": r.describe(gameTitle(catalog, result.Terms.Game), result.Players, people), "Date": Date(result.At)})
}

// ConfirmVoidPlayer asks before a player's results, up to their latest, are struck out.
func (r Renderer) ConfirmVoidPlayer(name string, void button.Button) chat.Card {
	return r.Confirm(void, "admin.confirm_void_player", games.Args{"Player": Person(name)})
}

// Unlisted confirms a removal from the leaderboards, and offers to undo it.
func (r Renderer) Unlisted(player store.PlayerNo, name string) chat.Card {
	return r.Paragraph([]chat.Line{r.Line("admin.unlisted", games.Args{"Player": Person(name)})}, r.Buttons(store.ID(player), button.Relist)...)
}

// Relisted confirms a return to the leaderboards.
func (r Renderer) Relisted(name string) chat.Card {
	return r.onward(r.Answer("admin.relisted", games.Args{"Player": Person(name)}), chat.CmdLeaderboard)
}

// Exported hands over one file.
func (r Renderer) Exported(file *chat.File, last bool) chat.Card {
	card := r.Answer("format.code", games.Args{"Text": games.Literal(file.Name)})
	if last {
		card = r.Answer("admin.last_file", games.Args{"File": games.Literal(file.Name)})
	}
	card.File = file
	return card
}
