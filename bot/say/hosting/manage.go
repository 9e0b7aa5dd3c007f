package hosting

import (
	"cmp"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/names"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

const (
	// shortName lets a row of names stand across a phone.
	shortName, namesInRow = 15, 2
	namesOnPage           = 16
	eventsOnPage          = 4
)

var labels = map[button.Step]struct {
	words games.MessageID
	style chat.Style
}{
	button.StepStart:      {"button.start", chat.Primary},
	button.StepWhomToDrop: {"hosting.drop", chat.Ordinary},
	button.StepWhoToHost:  {"hosting.hand_over", chat.Ordinary},
	button.StepLastTime:   {"hosting.stop_repeating", chat.Ordinary},
	button.StepEnd:        {"button.end", chat.Danger},
}

// manageButton opens an event's menu, to its host or to a moderator.
func manageButton(v kit.Voice, action button.Action, id store.ID) chat.Button {
	return v.Press(games.Say("hosting.manage", nil), chat.Ordinary, button.Button{Action: action, ID: id})
}

// NotHost refuses Manage, and shows a moderator their own way in.
func NotHost(locale chat.Locale, id store.ID) chat.Card {
	usage := chat.Usage{Name: chat.CmdManage, Args: []chat.Argument{{Option: chat.OptID, Value: kit.ID(id)}}}
	return kit.In(locale).Answer("hosting.not_host", args{"Usage": games.Literal(usage.String())})
}

func (e Event) summary() chat.Line {
	return e.Voice.Linked(e.Voice.Line("hosting.summary", args{"Host": e.Voice.Shown(e.People, e.Host), "Count": games.Int(len(e.Entrants))}), &e.Venue)
}

// Menu offers some steps. It says why there are so few to someone who plays.
func (e Event) Menu(from button.Button, steps []button.Step, plays bool) chat.Card {
	v := e.Voice
	lines := append([]chat.Line{e.summary()}, e.Timing()...)
	if plays {
		lines = append(lines, v.Line("hosting.host_plays", nil))
	}
	var buttons []chat.Button
	for _, step := range steps {
		buttons = append(buttons, v.Press(games.Say(labels[step].words, nil), labels[step].style, from.To(step, 0)))
	}
	if buttons == nil {
		buttons = v.On(e.ID, button.MatchRules)
	}
	card := e.titled(chat.Section{Lines: lines, Buttons: kit.Phone(buttons)})
	card.Footer = v.Facts(kit.IDFact(e.ID))
	return card
}

func (e Event) back(from button.Button) chat.Button {
	return e.Voice.Press(games.Say("button.back", nil), chat.Ordinary, from.To("", 0))
}

// Picker offers a page of players, in the order of their names.
func (e Event) Picker(from button.Button, players []store.PlayerNo) chat.Card {
	v := e.Voice
	list, _ := from.Step()
	step, question := button.StepDrop, v.Section("hosting.whom_to_drop", nil)
	if list == button.StepWhoToHost {
		step, question = button.StepHandOver, v.Section("hosting.who_to_host", nil)
	}
	short := v.Shortened(e.People, shortName)
	var buttons []chat.Button
	for _, player := range players {
		buttons = append(buttons, chat.Button{ID: from.To(step, int(player)).Encode(), Label: cmp.Or(short[player], string(v.Shown(e.People, player)))})
	}
	slices.SortStableFunc(buttons, func(a, b chat.Button) int { return cmp.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	buttons, turns, footer := paged(v, buttons, namesOnPage, from)
	question.Buttons = slices.Collect(slices.Chunk(buttons, namesInRow))
	card := v.Titled("", question, chat.Section{Divided: true, Buttons: kit.Rows(append(turns, e.back(from)))})
	card.Footer = footer
	return card
}

// paged returns the page of some items that a button asks for, the buttons that turn it, and its footer.
func paged[Item any](v kit.Voice, items []Item, size int, from button.Button) (page []Item, turns []chat.Button, footer string) {
	pages := slices.Collect(slices.Chunk(items, size))
	if len(pages) <= 1 {
		return items, nil, ""
	}
	step, _ := from.Step()
	at := max(0, min(from.N, len(pages)-1))
	if at > 0 {
		turns = append(turns, v.Press(games.Say("button.previous", nil), chat.Primary, from.To(step, at-1)))
	}
	if at < len(pages)-1 {
		turns = append(turns, v.Press(games.Say("button.next", nil), chat.Primary, from.To(step, at+1)))
	}
	return pages[at], turns, v.Text("help.page", args{"Number": games.Int(at + 1), "Most": games.Int(len(pages))})
}

// Confirm asks before a step, which another button then takes. Only an admin can drop a player at no cost.
func (e Event) Confirm(from, confirm button.Button, asAdmin bool) chat.Card {
	v := e.Voice
	player := args{"Player": v.Mention(e.People, from.Player())}
	var question chat.Line
	switch step, _ := from.Step(); {
	case step == button.StepStart:
		question = v.Line("hosting.confirm_start", nil)
	case step == button.StepDrop:
		question = v.Line("hosting.confirm_drop", player)
	case step == button.StepHandOver:
		question = v.Line("hosting.confirm_hand_over", player)
	case step == button.StepLastTime:
		question = v.Line("hosting.confirm_stop", nil)
	case confirm.Action == button.ConfirmClose:
		question = v.Line("event.confirm_close", nil)
	case e.Plan.Days > 0:
		question = v.Line("hosting.confirm_end_repeats", nil)
	default:
		question = v.Line("hosting.confirm_end", nil)
	}
	lines := []chat.Line{question}
	if from.Arg == string(button.StepDrop) && !asAdmin && e.Format != store.Hill {
		lines = append(lines, v.Line("hosting.drop_costs", nil))
	}
	return e.titled(chat.Section{Lines: lines, Buttons: [][]chat.Button{{v.Press(games.Say("button.confirm", nil), chat.Danger, confirm), e.back(from)}}})
}

// Taken answers a step, with the way back for whoever still has the event to manage.
func (e Event) Taken(from button.Button) chat.Card {
	v := e.Voice
	card := v.Paragraph([]chat.Line{v.Linked(v.Line("answer.done", nil), &e.Venue)})
	if step, _ := from.Step(); e.Phase != store.Over && (step != button.StepHandOver || from.Action == button.Moderate) {
		card.Sections[0].Buttons = [][]chat.Button{{manageButton(v, from.Action, e.ID)}}
	}
	return card
}

// List offers a moderator a page of a server's events, of which there is at least one.
func List(all []Event, page int) chat.Card {
	v := all[0].Voice
	card := v.Titled(v.Text("hosting.events", nil))
	shown, turns, footer := paged(v, all, eventsOnPage, button.Button{Action: button.Moderate, N: page})
	for _, e := range shown {
		facts := []games.Value{e.Kind, kit.IDFact(e.ID)}
		if e.name() != "" {
			facts[0] = games.Literal(names.Isolate(e.name()))
		}
		if e.Phase == store.Gathering && e.Plan.Start != 0 {
			facts = append(facts, kit.Date(e.Plan.Start))
		}
		lines := []chat.Line{v.Writer.Line(games.Facts.Of(facts...)), e.summary()}
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: lines, Beside: new(manageButton(v, button.Moderate, e.ID))})
	}
	card.Sections, card.Footer = kit.Sections(append(card.Sections, chat.Section{Buttons: kit.Rows(turns)})...), footer
	return card
}
