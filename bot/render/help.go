package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rules"

	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// firstCommands are those that help explains. It only names the others.
var firstCommands = []chat.CommandName{chat.CmdChallenge, chat.CmdPractice, chat.CmdPlay, chat.CmdLeaderboard, chat.CmdTournament}

func bare(command chat.CommandName) games.Value { return prose.Span{Span: chat.Usage{Name: command}} }

func (r Renderer) explained(usage games.Value, command chat.CommandSpec) chat.Line {
	return r.Line("help.command", games.Args{"Usage": usage, "Help": games.Say(games.MessageID(command.Help), nil)})
}

// Help tells the commands on one screen, and shows an admin or a moderator the way to theirs.
func (r Renderer) Help(catalog games.Catalog, rank chat.Rank) chat.Card {
	var first []chat.Line
	var others []games.Value
	for _, command := range rootSpec(chat.Hands).Commands {
		if slices.Contains(firstCommands, command.Name) {
			first = append(first, r.explained(bare(command.Name), command))
		} else if command.Name != chat.CmdHelp {
			others = append(others, bare(command.Name))
		}
	}
	buttons := []chat.Button{
		r.playAnyButton(),
		r.PuzzleButton(chat.Ordinary),
		r.CommandButton(games.Say("button.rules", nil), chat.Ordinary, chat.CmdRules),
	}
	if words, ranked := helpFor[rank]; ranked {
		buttons = append(buttons, r.Button(games.Say(words.button, nil), chat.Ordinary, button.Button{Action: button.AdminHelp}))
	}
	return r.Titled(r.Text("help.title", nil),
		r.gameNames(catalog),
		chat.Section{Divided: true, Lines: first},
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("help.others", games.Args{"Commands": games.Commas.Of(others...)})}, Buttons: [][]chat.Button{buttons}})
}

var helpFor = map[chat.Rank]struct{ button, title games.MessageID }{
	chat.Moderator:     {"moderation.for_moderators", "moderation.help_title"},
	chat.Administrator: {"button.for_admins", "help.admin_title"},
}

// AdminHelp explains the commands that a rank adds, and names those of the rank below.
func (r Renderer) AdminHelp(rank chat.Rank) chat.Card {
	section, root := chat.Section{Size: chat.Small}, rootSpec(chat.Admin)
	var others []games.Value
	for _, command := range root.Commands {
		if needed := root.RankFor(command); needed == rank {
			section.Lines = append(section.Lines, r.explained(bare(command.Name), command))
		} else if needed < rank {
			others = append(others, bare(command.Name))
		}
	}
	card := r.Titled(r.Text(helpFor[rank].title, nil), section)
	if others != nil {
		theirs := r.Button(games.Say(helpFor[chat.Moderator].button, nil), chat.Ordinary, button.Button{Action: button.AdminHelp, N: int(chat.Moderator)})
		card.Sections = append(card.Sections, chat.Section{
			Size: chat.Small, Divided: true, Lines: []chat.Line{r.Line("help.others", games.Args{"Commands": games.Commas.Of(others...)})}, Buttons: [][]chat.Button{{r.SetupButton(), theirs}},
		})
	}
	return card
}

// NotForModerators refuses an admin's command, and tells a moderator theirs.
func (r Renderer) NotForModerators() chat.Card {
	card := r.AdminHelp(chat.Moderator)
	card.Sections = slices.Insert(card.Sections, 0, r.Section("answer.admins_only", nil))
	return card
}

// gameSection introduces a game, above some buttons for it.
func (r Renderer) gameSection(game games.Game, buttons ...chat.Button) chat.Section {
	info := game.Info()
	section := r.Section("help.game", games.Args{"Icon": info.Icon, "Game": info.Title(), "Summary": info.Summary()})
	section.Size, section.Buttons = chat.Small, [][]chat.Button{buttons}
	return section
}

// WhichRules offers each game's rules.
func (r Renderer) WhichRules(catalog games.Catalog) chat.Card {
	card := r.Titled(r.Text("help.which_rules", nil))
	for _, game := range catalog {
		card.Sections = append(card.Sections, r.gameSection(game, r.CommandButton(game.Info().Title(), chat.Ordinary, chat.CmdRules, string(game.Info().ID))))
	}
	card.Sections = append(card.Sections, chat.Section{Buttons: Rows(r.commandButtons(toMenu))})
	return card
}

// ScopeChoice offers a game, or all of them when it is nil.
func (r Renderer) ScopeChoice(game games.Game) chat.Choice {
	return chat.Choice{Label: r.Writer.Text(scopeTitle(game)), Value: string(rules.Scope(game))}
}

func scopeTitle(game games.Game) games.Phrase {
	if game == nil {
		return games.Say("help.all_games", nil)
	}
	return game.Info().Title()
}

// gameTitle names a game that a record refers to.
func gameTitle(catalog games.Catalog, id store.GameID) games.Phrase {
	if games.ID(id) == rules.All {
		return scopeTitle(nil)
	}
	return scopeTitle(catalog.Stored(games.ID(id)))
}

func ruleValue(value string) games.Value {
	if value == "" {
		return games.Say("rule.none", nil)
	}
	return games.Literal(value)
}
