package say

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

// firstCommands are those that help explains. It only names the others.
var firstCommands = []chat.CommandName{chat.CmdChallenge, chat.CmdPractice, chat.CmdPlay, chat.CmdLeaderboard, chat.CmdTournament}

func bare(command chat.CommandName) games.Value { return prose.Run{Run: chat.Usage{Name: command}} }

func (v Voice) explained(usage games.Value, command chat.CommandSpec) line {
	return v.Line("help.command", args{"Usage": usage, "Help": games.Say(games.MessageID(command.Help), nil)})
}

// Help tells the commands on one screen, and shows an admin or a moderator the way to theirs.
func (v Voice) Help(catalog games.Catalog, rank chat.Rank) chat.Card {
	var first []line
	var others []games.Value
	for _, command := range rootSpec(chat.Hands).Commands {
		if slices.Contains(firstCommands, command.Name) {
			first = append(first, v.explained(bare(command.Name), command))
		} else if command.Name != chat.CmdHelp {
			others = append(others, bare(command.Name))
		}
	}
	buttons := []chat.Button{
		v.Run(games.Say("button.practise_any", nil), chat.Primary, chat.CmdPractice),
		v.PuzzleButton(chat.Ordinary),
		v.Run(games.Say("button.rules", nil), chat.Ordinary, chat.CmdRules),
	}
	if words, ranked := helpFor[rank]; ranked {
		buttons = append(buttons, v.Press(games.Say(words.button, nil), chat.Ordinary, button.Button{Action: button.AdminHelp}))
	}
	titles := kit.ListOf(games.Facts, catalog, func(game games.Game) games.Value {
		return games.Say("help.named", args{"Icon": game.Info().Icon, "Game": game.Info().Title()})
	})
	return v.Titled(v.Text("help.title", nil),
		chat.Section{Lines: []line{v.Writer.Line(titles)}},
		chat.Section{Divided: true, Lines: first},
		chat.Section{Size: chat.Small, Lines: []line{v.Line("help.others", args{"Commands": games.Commas.Of(others...)})}, Buttons: [][]chat.Button{buttons}})
}

var helpFor = map[chat.Rank]struct{ button, title games.MessageID }{
	chat.Moderator:     {"moderation.for_moderators", "moderation.help_title"},
	chat.Administrator: {"button.for_admins", "help.admin_title"},
}

// AdminHelp explains the commands that a rank adds, and names those of the rank below. No button in it acts, since /hands leads here.
func (v Voice) AdminHelp(rank chat.Rank) chat.Card {
	section, root := chat.Section{Size: chat.Small}, rootSpec(chat.Admin)
	var others []games.Value
	for _, command := range root.Commands {
		if needed := root.RankFor(command); needed == rank {
			section.Lines = append(section.Lines, v.explained(bare(command.Name), command))
		} else if needed < rank {
			others = append(others, bare(command.Name))
		}
	}
	card := v.Titled(v.Text(helpFor[rank].title, nil), section)
	if others != nil {
		theirs := v.Press(games.Say(helpFor[chat.Moderator].button, nil), chat.Ordinary, button.Button{Action: button.AdminHelp, N: int(chat.Moderator)})
		card.Sections = append(card.Sections, chat.Section{
			Size: chat.Small, Divided: true, Lines: []line{v.Line("help.others", args{"Commands": games.Commas.Of(others...)})}, Buttons: [][]chat.Button{{theirs}},
		})
	}
	return card
}

// NotForModerators refuses an admin's command, and tells a moderator theirs.
func (v Voice) NotForModerators() chat.Card {
	card := v.AdminHelp(chat.Moderator)
	card.Sections = slices.Insert(card.Sections, 0, v.Section("answer.admins_only", nil))
	return card
}

// gameSection introduces a game, above some buttons for it.
func (v Voice) gameSection(game games.Game, buttons ...chat.Button) chat.Section {
	info := game.Info()
	section := v.Section("help.game", args{"Icon": info.Icon, "Game": info.Title(), "Summary": info.Summary()})
	section.Size, section.Buttons = chat.Small, [][]chat.Button{buttons}
	return section
}

// Menu answers a bare /hands.
func (v Voice) Menu(catalog games.Catalog) chat.Card {
	card := v.Titled("")
	for _, game := range catalog {
		title, id := game.Info().Title(), string(game.Info().ID)
		card.Sections = append(card.Sections, v.gameSection(game,
			v.Run(games.Say("button.play", args{"Game": title}), chat.Primary, chat.CmdChallenge, id),
			v.Run(games.Say("button.practise", args{"Game": title}), chat.Ordinary, chat.CmdPractice, id)))
	}
	card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: []line{v.Line("help.menu", nil)}, Buttons: [][]chat.Button{
		{v.Run(games.Say("button.my_matches", nil), chat.Ordinary, chat.CmdPlay), v.Run(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard)},
		{v.PuzzleButton(chat.Ordinary), v.Run(games.Say("button.rules", nil), chat.Ordinary, chat.CmdRules), v.Run(games.Say("button.help", nil), chat.Ordinary, chat.CmdHelp)},
	}})
	return card
}

// WhichRules offers each game's rules.
func (v Voice) WhichRules(catalog games.Catalog) chat.Card {
	card := v.Titled(v.Text("help.which_rules", nil))
	for _, game := range catalog {
		card.Sections = append(card.Sections, v.gameSection(game, v.Run(game.Info().Title(), chat.Ordinary, chat.CmdRules, string(game.Info().ID))))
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
