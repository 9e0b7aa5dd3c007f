package render

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// Menu is what the menu can offer someone, where they are.
type Menu struct {
	Catalog games.Catalog
	// OnServer is unset in a DM that belongs to no server, and where the bot is a guest.
	OnServer bool
	// HasCompany is set where there can be people to play.
	HasCompany bool
	HasMatches bool
}

// Menu leads to all that a player can do.
func (r Renderer) Menu(m Menu) chat.Card {
	alone := r.Section("menu.alone", nil)
	alone.Buttons = Rows([]chat.Button{
		r.Button(games.Say("button.practise_any", nil), chat.Primary, button.Button{Action: button.PractiseWhich}),
		r.CommandButton(games.Say("rival.title", nil), chat.Ordinary, chat.CmdRivals),
		r.PuzzleButton(chat.Ordinary),
	})
	together := r.Section("menu.needs_channel", nil)
	if m.HasCompany {
		together = r.Section("menu.together", nil)
		together.Buttons = Rows(r.newGameButtons(m.OnServer))
	}
	var more []chat.CommandName
	if m.HasMatches {
		more = append(more, chat.CmdPlay)
	}
	if m.OnServer {
		more = append(more, chat.CmdLeaderboard, chat.CmdStats)
	}
	more = append(more, chat.CmdRules, chat.CmdSettings, chat.CmdHelp)
	return r.Titled(r.Text("help.title", nil), r.gameNames(m.Catalog), alone, together,
		chat.Section{Divided: true, Buttons: PhoneRows(r.commandButtons(more...))})
}

// NothingToPlay is the menu for someone who asked for their matches.
func (r Renderer) NothingToPlay(menu chat.Card) chat.Card {
	menu.Footer = r.Text("menu.no_match", nil)
	return menu
}

// newGameButtons start to set up each kind of game between people.
func (r Renderer) newGameButtons(withEvents bool) []chat.Button {
	start := func(label games.MessageID, style chat.Style, kind string) chat.Button {
		return r.Button(games.Say(label, nil), style, button.GamePlan{Kind: kind}.Button(button.ShowPlan))
	}
	buttons := []chat.Button{start("button.challenge", chat.Primary, button.ChallengePlan)}
	if withEvents {
		buttons = append(buttons, start("menu.tournament", chat.Ordinary, string(store.Knockout)))
	}
	return append(buttons, start("decide.title", chat.Ordinary, button.DecisionPlan))
}

func (r Renderer) gameNames(catalog games.Catalog) chat.Section {
	titles := ListOf(games.Facts, catalog, func(game games.Game) games.Value { return withIcon(game) })
	return chat.Section{Lines: []chat.Line{r.Writer.Line(titles)}}
}

func withIcon(game games.Game) games.Phrase {
	return games.Say("help.named", games.Args{"Icon": game.Info().Icon, "Game": game.Info().Title()})
}

// PractiseWhich introduces each game that the computer plays, with a button that starts it.
func (r Renderer) PractiseWhich(catalog games.Catalog) chat.Card {
	card := r.Titled(r.Text("menu.practise_which", nil))
	for _, game := range catalog {
		play := games.Say("button.play", games.Args{"Game": game.Info().Title()})
		card.Sections = append(card.Sections, r.gameSection(game, r.CommandButton(play, chat.Primary, chat.CmdPractice, string(game.Info().ID))))
	}
	own := r.Button(games.Say("menu.level_and_rules", nil), chat.Ordinary, button.GamePlan{Kind: string(games.Normal)}.Button(button.ShowPlan))
	card.Sections = append(card.Sections, chat.Section{Divided: true, Buttons: Rows([]chat.Button{own, r.backToMenu()})})
	return card
}

// playAnyButton leads to the menu.
func (r Renderer) playAnyButton() chat.Button {
	return r.CommandButton(games.Say("menu.play", nil), chat.Primary, toMenu)
}

func (r Renderer) backToMenu() chat.Button {
	return r.Button(games.Say("button.back", nil), chat.Ordinary, button.Button{Action: button.Menu})
}
