package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// NewGame is a challenge, an event, a decision or a practice that someone is setting up.
type NewGame struct {
	Plan    button.GamePlan
	Command chat.CommandName // that will open it
	Catalog games.Catalog
	Rules   RuleMenu
	// Changes are the rules that are not the server's usual ones, and Checksum stands for them in the buttons that send.
	Changes  games.Settings
	Checksum store.ID
	// Unrated is set if the changes keep a match from counting.
	Unrated bool
	// NeedsChannel is set where the board cannot stand, as on the home page.
	NeedsChannel bool
}

// The names of a form's fields for people and for a channel.
const (
	PeopleField = "people"
	PlaceField  = "channel"
)

// planKind is a kind of plan that a menu offers.
type planKind struct {
	kind        string
	label, help games.MessageID
}

var (
	levelKinds = []planKind{
		{string(games.Easy), "button.easy", "menu.easy_help"},
		{string(games.Normal), "button.normal", "menu.normal_help"},
		{string(games.Perfect), "button.perfect", "menu.perfect_help"},
		{string(games.Reader), "menu.reader", "menu.reader_help"},
	}
	formatKinds = []planKind{
		{string(store.Knockout), "event.knockout", "menu.knockout_help"},
		{string(store.League), "event.league", "event.league_explained"},
		{string(store.Arena), "arena.title", "menu.arena_help"},
		{string(store.Hill), "event.hill", "event.hill_explained"},
	}
)

// newGameWords holds the words that differ between commands. One that names nobody has no whom.
var newGameWords = map[chat.CommandName]struct {
	title, about, whom, send, kindLabel games.MessageID
	kinds                               []planKind
}{
	chat.CmdChallenge:  {title: "menu.challenge_title", about: "menu.challenge_about", whom: "menu.opponents", send: "menu.anyone"},
	chat.CmdDecide:     {title: "decide.title", about: "menu.decide_about", whom: "menu.who_takes_part", send: "menu.anyone"},
	chat.CmdPractice:   {title: "menu.practice_title", send: "button.start", kindLabel: "menu.level", kinds: levelKinds},
	chat.CmdTournament: {title: "menu.tournament", about: "menu.event_about", send: "menu.open_event", kindLabel: "menu.format", kinds: formatKinds},
	chat.CmdHill:       {title: "menu.tournament", about: "menu.event_about", send: "menu.open_event", kindLabel: "menu.format", kinds: formatKinds},
}

// NewGame shows a plan as it stands, with a menu for each part of it. Choosing people is what sends it.
func (r Renderer) NewGame(n NewGame) chat.Card {
	words := newGameWords[n.Command]
	card := r.Titled(r.Text(words.title, nil))
	if n.Command != chat.CmdDecide {
		card.Sections = append(card.Sections, chat.Section{Menu: r.plannedGameMenu(n)})
	}
	if words.kinds != nil {
		kinds := &chat.Menu{ID: n.Plan.Button(button.ChooseKind).Encode(), Label: r.Text(words.kindLabel, nil), Chosen: chat.Selection{Values: []string{n.Plan.Kind}}}
		for _, k := range words.kinds {
			kinds.Choices = append(kinds.Choices, r.Choice(k.kind, games.Say(k.label, nil), k.help))
		}
		card.Sections = append(card.Sections, chat.Section{Menu: kinds})
	}
	card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: r.changedRules(n), Menu: r.RuleList(n.Rules, games.Say("menu.change_rule", nil))})

	last := chat.Section{Divided: true}
	send := r.Button(games.Say(words.send, nil), chat.Primary, n.sending(button.Send))
	if n.NeedsChannel {
		send = r.Button(games.Say("button.next", nil), chat.Primary, n.sending(button.SendTo))
	} else if words.about != "" {
		last.Lines = r.Lines(games.Say(words.about, nil))
	}
	if words.whom != "" && !n.NeedsChannel {
		last.Menu = &chat.Menu{ID: n.sending(button.SendTo).Encode(), Kind: chat.PeopleMenu, Label: r.Text(words.whom, nil), Most: chat.MaxChoices}
		send.Style = chat.Ordinary
	}
	buttons := []chat.Button{send}
	if len(n.Changes) > 0 {
		buttons = append(buttons, r.Button(games.Say("menu.reset", nil), chat.Ordinary, n.Plan.Button(button.UsualRules)))
	}
	buttons = append(buttons, r.backToMenu())
	if n.Command == chat.CmdDecide { // the penalty is what a decision is about
		buttons = append(buttons, r.Button(games.Say(rules.Penalty.Label, nil), chat.Ordinary, n.Rules.typing(rules.Penalty)))
	}
	last.Buttons = Rows(buttons)
	card.Sections = append(card.Sections, last)
	return card
}

func (n NewGame) sending(step button.NewGameStep) button.Button {
	b := n.Plan.Button(step)
	b.ID = n.Checksum
	return b
}

func (r Renderer) plannedGameMenu(n NewGame) *chat.Menu {
	menu := &chat.Menu{ID: n.Plan.Button(button.ChooseGame).Encode(), Label: r.Text("home.game", nil), Chosen: chat.Selection{Values: []string{string(n.Plan.Game)}}}
	for _, game := range n.Catalog {
		choice := r.ScopeChoice(game)
		choice.Help = prose.Clip(r.Writer.Text(game.Info().Summary()), helpLength)
		menu.Choices = append(menu.Choices, choice)
	}
	return menu
}

func (r Renderer) changedRules(n NewGame) []chat.Line {
	var facts []games.Value
	for _, rule := range n.Rules.Rules {
		if value, changed := n.Changes[rule.Name]; changed {
			facts = append(facts, r.RuleFact(rule, value))
		}
	}
	if facts == nil {
		return r.Lines(games.Say("menu.usual_rules", nil))
	}
	lines := []chat.Line{r.Line("menu.your_rules", games.Args{"Rules": games.Facts.Of(facts...)})}
	if n.Unrated {
		lines = append(lines, r.Line("menu.unrated", nil))
	}
	return lines
}

// RulesHaveChanged answers a plan that was sent from a card with older rules.
func (r Renderer) RulesHaveChanged(n NewGame) chat.Card {
	card := r.NewGame(n)
	card.Sections = slices.Insert(card.Sections, 0, r.Section("menu.rules_changed", nil))
	return card
}

// WhereForm asks for a plan's channel, and for any people.
func (r Renderer) WhereForm(n NewGame) chat.Form {
	words := newGameWords[n.Command]
	var fields []chat.Field
	if words.whom != "" {
		fields = append(fields, chat.Field{Name: PeopleField, Label: r.Text(words.whom, nil), Help: r.Text("menu.people_help", nil), Kind: chat.PeopleField, Optional: true})
	}
	fields = append(fields, chat.Field{Name: PlaceField, Label: r.Text("home.channel", nil), Help: r.Text("home.channel_help", nil), Kind: chat.ChannelField})
	return r.Form(n.sending(button.SendTo), games.Say(words.title, nil), "menu.send", fields...)
}
