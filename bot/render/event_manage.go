package render

import (
	"cmp"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"

	"handplay/games"
	"handplay/store"
)

const (
	// pickerName lets a row of names stand across a phone.
	pickerName, namesInRow = 15, 2
	namesOnPage            = 16
	eventsOnPage           = 4
)

var stepLabels = map[button.Step]struct {
	words games.MessageID
	style chat.Style
}{
	button.StepStart:      {"button.start", chat.Primary},
	button.StepEdit:       {"schedule.edit", chat.Ordinary},
	button.StepWhomToDrop: {"hosting.drop", chat.Ordinary},
	button.StepWhoToHost:  {"hosting.hand_over", chat.Ordinary},
	button.StepLastTime:   {"hosting.stop_repeating", chat.Ordinary},
	button.StepEnd:        {"button.end", chat.Danger},
}

// manageButton opens an event's menu, to its host or to a moderator.
func manageButton(r Renderer, action button.Action, id store.ID) chat.Button {
	return r.Button(games.Say("hosting.manage", nil), chat.Ordinary, button.Button{Action: action, ID: id})
}

// NotHost refuses Manage, and shows a moderator their own way in.
func NotHost(locale chat.Locale, id store.ID) chat.Card {
	usage := chat.Usage{Name: chat.CmdManage, Args: []chat.Argument{{Option: chat.OptID, Value: ID(id)}}}
	return In(locale).Answer("hosting.not_host", games.Args{"Usage": games.Literal(usage.String())})
}

func (e ManagedEvent) summary() chat.Line {
	return e.Renderer.Linked(e.Renderer.Line("hosting.summary", games.Args{"Host": e.Renderer.ShownName(e.People, e.Host), "Count": games.Int(len(e.Entrants))}), &e.Contest)
}

// Menu offers some steps. It says why there are so few to someone who plays.
func (e ManagedEvent) Menu(from button.Button, steps []button.Step, plays bool) chat.Card {
	r := e.Renderer
	lines := append([]chat.Line{e.summary()}, e.Timing()...)
	if plays {
		lines = append(lines, r.Line("hosting.host_plays", nil))
	}
	var buttons []chat.Button
	for _, step := range steps {
		buttons = append(buttons, r.Button(games.Say(stepLabels[step].words, nil), stepLabels[step].style, from.To(step, 0)))
	}
	if buttons == nil {
		buttons = r.Buttons(e.ID, button.MatchRules)
	}
	card := e.titled(chat.Section{Lines: lines, Buttons: PhoneRows(buttons)})
	card.Footer = r.Facts(eventID(e.ID))
	return card
}

func (e ManagedEvent) back(from button.Button) chat.Button {
	return e.Renderer.Button(games.Say("button.back", nil), chat.Ordinary, from.To("", 0))
}

// Picker offers a page of players, in the order of their names.
func (e ManagedEvent) Picker(from button.Button, players []store.PlayerNo) chat.Card {
	r := e.Renderer
	list, _ := from.Step()
	step, question := button.StepDrop, r.Section("hosting.whom_to_drop", nil)
	if list == button.StepWhoToHost {
		step, question = button.StepHandOver, r.Section("hosting.who_to_host", nil)
	}
	short := r.Shortened(e.People, pickerName)
	var buttons []chat.Button
	for _, player := range players {
		buttons = append(buttons, chat.Button{ID: from.To(step, int(player)).Encode(), Label: cmp.Or(short[player], string(r.ShownName(e.People, player)))})
	}
	slices.SortStableFunc(buttons, func(a, b chat.Button) int { return cmp.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	buttons, turns, footer := paged(r, buttons, namesOnPage, from)
	question.Buttons = slices.Collect(slices.Chunk(buttons, namesInRow))
	card := r.Titled("", question, chat.Section{Divided: true, Buttons: Rows(append(turns, e.back(from)))})
	card.Footer = footer
	return card
}

// paged returns the page of some items that a button asks for, the buttons that turn it, and its footer.
func paged[Item any](r Renderer, items []Item, size int, from button.Button) (page []Item, turns []chat.Button, footer string) {
	pages := slices.Collect(slices.Chunk(items, size))
	if len(pages) <= 1 {
		return items, nil, ""
	}
	step, _ := from.Step()
	at := max(0, min(from.N, len(pages)-1))
	if at > 0 {
		turns = append(turns, r.Button(games.Say("button.previous", nil), chat.Primary, from.To(step, at-1)))
	}
	if at < len(pages)-1 {
		turns = append(turns, r.Button(games.Say("button.next", nil), chat.Primary, from.To(step, at+1)))
	}
	return pages[at], turns, r.Text("help.page", games.Args{"Number": games.Int(at + 1), "Most": games.Int(len(pages))})
}

// Confirm asks before a step, which another button then takes. It warns if the step costs the asker the title.
func (e ManagedEvent) Confirm(from, confirm button.Button, costsTitle bool) chat.Card {
	r := e.Renderer
	player := games.Args{"Player": r.Mention(e.People, from.Player())}
	var question chat.Line
	switch step, _ := from.Step(); {
	case step == button.StepStart && e.Plan.Start != 0:
		question = r.Line("hosting.confirm_early", nil)
	case step == button.StepStart:
		question = r.Line("hosting.confirm_start", nil)
	case step == button.StepDrop:
		question = r.Line("hosting.confirm_drop", player)
	case step == button.StepHandOver:
		question = r.Line("hosting.confirm_hand_over", player)
	case step == button.StepLastTime:
		question = r.Line("hosting.confirm_stop", nil)
	case confirm.Action == button.ConfirmClose:
		question = r.Line("event.confirm_close", nil)
	case e.Plan.Days > 0:
		question = r.Line("hosting.confirm_end_repeats", nil)
	default:
		question = r.Line("hosting.confirm_end", nil)
	}
	lines := []chat.Line{question}
	if costsTitle && e.Format != store.Hill {
		lines = append(lines, r.Line("hosting.drop_costs", nil))
	}
	return e.titled(chat.Section{Lines: lines, Buttons: [][]chat.Button{{r.Button(games.Say("button.confirm", nil), chat.Danger, confirm), e.back(from)}}})
}

// Taken answers a step, with the way back for whoever still has the event to manage.
func (e ManagedEvent) Taken(from button.Button) chat.Card {
	r := e.Renderer
	card := r.Paragraph([]chat.Line{r.Linked(r.Line("answer.done", nil), &e.Contest)})
	if step, _ := from.Step(); e.Phase != store.Over && (step != button.StepHandOver || from.Action == button.Moderate) {
		card.Sections[0].Buttons = [][]chat.Button{{manageButton(r, from.Action, e.ID)}}
	}
	return card
}

// EventList offers a moderator a page of a server's events, of which there is at least one.
func EventList(all []ManagedEvent, page int) chat.Card {
	r := all[0].Renderer
	card := r.Titled(r.Text("hosting.events", nil))
	shown, turns, footer := paged(r, all, eventsOnPage, button.Button{Action: button.Moderate, N: page})
	for _, e := range shown {
		facts := []games.Value{e.Kind, eventID(e.ID)}
		if e.name() != "" {
			facts[0] = games.Literal(prose.Isolate(e.name()))
		}
		if e.Phase == store.Gathering && e.Plan.Start != 0 {
			facts = append(facts, Date(e.Plan.Start))
		}
		lines := []chat.Line{r.Writer.Line(games.Facts.Of(facts...)), e.summary()}
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: lines, Beside: new(manageButton(r, button.Moderate, e.ID))})
	}
	card.Sections, card.Footer = Sections(append(card.Sections, chat.Section{Buttons: Rows(turns)})...), footer
	return card
}
