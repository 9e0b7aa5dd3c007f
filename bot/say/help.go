package say

import (
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/picture"
	"handplay/bot/say/board"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

func (v Voice) commandLines(root chat.Root) []line {
	var lines []line
	for _, command := range rootSpec(root).Commands {
		lines = append(lines, v.Line("help.command", args{"Usage": literal(command.Usage(root)), "Help": games.Say(games.MessageID(command.Help), nil)}))
	}
	return lines
}

func (v Voice) gameLines(catalog games.Catalog) []line {
	var lines []line
	for _, game := range catalog {
		info := game.Info()
		lines = append(lines, v.Line("help.game", args{"Game": info.Title(), "ID": literal(info.ID), "Summary": info.Summary()}))
	}
	return lines
}

// Help lists the games and the commands.
func (v Voice) Help(catalog games.Catalog) chat.Card {
	return v.Titled(v.Text("help.title", nil),
		chat.Section{Lines: v.gameLines(catalog)},
		chat.Section{Lines: v.commandLines(chat.Hands)},
		v.Section("help.for_admins", nil),
		chat.Section{Lines: v.commandLines(chat.Admin)})
}

// AdminHelp answers a bare /hands-admin.
func (v Voice) AdminHelp() chat.Card {
	return v.Titled(v.Text("help.admin_title", nil), chat.Section{Lines: v.commandLines(chat.Admin)})
}

// Menu answers a bare /hands.
func (v Voice) Menu(catalog games.Catalog) chat.Card {
	var play, practise []chat.Button
	for _, game := range catalog {
		title, id := game.Info().Title(), string(game.Info().ID)
		play = append(play, v.Run(games.Say("button.play", args{"Game": title}), chat.Primary, chat.CmdChallenge, id))
		practise = append(practise, v.Run(games.Say("button.practise", args{"Game": title}), chat.Ordinary, chat.CmdPractice, id))
	}
	return v.Titled(v.Text("help.title", nil), chat.Section{
		Lines: append(v.gameLines(catalog), v.Line("help.menu", nil)),
		Buttons: [][]chat.Button{play, practise, {
			v.Run(games.Say("button.my_matches", nil), chat.Ordinary, chat.CmdPlay),
			v.Run(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard),
			v.Run(games.Say("button.rules", nil), chat.Ordinary, chat.CmdRules),
			v.Run(games.Say("button.help", nil), chat.Ordinary, chat.CmdHelp),
		}},
	})
}

// WhichRules offers each game's rules.
func (v Voice) WhichRules(catalog games.Catalog) chat.Card {
	var buttons []chat.Button
	for _, game := range catalog {
		buttons = append(buttons, v.Run(game.Info().Title(), chat.Ordinary, chat.CmdRules, string(game.Info().ID)))
	}
	return v.Titled(v.Text("help.which_rules", nil), chat.Section{Lines: v.gameLines(catalog), Buttons: kit.Rows(buttons)})
}

// Rules explains a game under some terms.
func (v Voice) Rules(game games.Game, variant games.Variant, terms store.Terms) chat.Card {
	values := house.ChangesFor(terms)
	delete(values, house.Penalty.Name)
	summary := append([]line{v.Line("help.in_force", args{"Rules": board.SettingsText(values)})}, v.Penalty(terms)...)
	card := v.Titled(v.Text("help.rules_title", args{"Game": game.Info().Title()}), chat.Section{Lines: v.Lines(variant.HowToPlay()...)}, chat.Section{Lines: summary})
	if chart, ok := variant.Chart(); ok {
		card.Picture = picture.Chart(v.Writer, chart)
	}
	return card
}

// ScopeChoice offers a game, or all of them when it is nil.
func (v Voice) ScopeChoice(game games.Game) chat.Choice {
	return chat.Choice{Label: v.Writer.Text(scopeTitle(game)), Value: string(house.Scope(game))}
}

func scopeTitle(game games.Game) phrase {
	if game == nil {
		return games.Say("help.all_games", nil)
	}
	return game.Info().Title()
}

// gameTitle names a game that a record refers to.
func gameTitle(catalog games.Catalog, id store.GameID) phrase {
	if games.ID(id) == house.All {
		return scopeTitle(nil)
	}
	return scopeTitle(catalog.Stored(games.ID(id)))
}

func ruleValue(value string) games.Value {
	if value == "" {
		return games.Say("rule.none", nil)
	}
	return literal(value)
}
