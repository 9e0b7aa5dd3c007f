package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// EditForm asks for an event's new details. Each field is a rule, and starts with its present value.
func (r Renderer) EditForm(id button.Button, fields []games.Rule, values games.Settings, costsTitle bool) chat.Form {
	form := r.Form(id, games.Say("schedule.edit_title", nil), "button.save")
	for _, rule := range fields {
		form.Fields = append(form.Fields, chat.Field{
			Name: rule.Name, Label: r.Text(rule.Label, nil), Help: r.Text(rule.Help, nil), Kind: chat.TextField, Value: values[rule.Name], Optional: true,
		})
	}
	if costsTitle {
		form.Fields[0].Help = r.Text("schedule.edit_costs", nil)
	}
	return form
}

// Edited answers whoever changed an event.
func (e ManagedEvent) Edited(from button.Button, edits store.Edits) chat.Card {
	r := e.Renderer
	done := games.Say("schedule.edited", nil)
	switch {
	case edits == store.Edits{}:
		done = games.Say("schedule.unedited", nil)
	case edits.Earlier:
		done = games.Say("schedule.edited_earlier", nil)
	}
	lines := append([]chat.Line{r.Linked(r.Writer.Line(done), &e.Contest)}, e.Timing()...)
	return r.Paragraph(lines, manageButton(r, from.Action, e.ID))
}

// Notice tells some players of an event what a reminder's job is for: its start, a change to it, or their place in it.
// It has no title, so a phone's notification shows its first words.
func (e ManagedEvent) Notice(about *store.Reminder, players []store.PlayerNo) chat.Card {
	r := e.Renderer
	event := games.Args{"Event": e.Kind, "Name": games.Literal(prose.Isolate(e.name())), "Author": r.ShownName(e.People, e.Plan.Author), "When": Deadline(e.Deadline.Time())}
	var news games.Phrase
	var more chat.Section
	switch {
	case about.Admitted != 0:
		news, more.Lines = games.Say("schedule.admitted", games.Args{"Event": e.Kind}), e.Timing()
	case about.Editor != 0:
		news = games.Say("schedule.changed", games.Args{"Editor": r.ShownName(e.People, about.Editor), "Event": e.Kind, "Changes": changed(about.Edits)})
		if about.Edits.Time {
			more.Lines = e.Timing()
		}
		if about.Edits.Prize {
			more.Lines = append(more.Lines, e.prize()...)
		}
	case e.name() != "":
		news = games.Say("hosting.reminder_named", event)
	default:
		news = games.Say("hosting.reminder", event)
	}
	if e.anyUnconfirmed(players) {
		more.Lines = append(more.Lines, r.Line("schedule.confirm", nil))
	}
	pings := chat.Section{Size: chat.Small, Lines: []chat.Line{r.Writer.Line(r.Mentions(e.People, players))}}
	if about.Editor == 0 && slices.ContainsFunc(players, func(player store.PlayerNo) bool { return slices.Contains(e.Plan.Followers, player) }) {
		pings.Buttons = Rows([]chat.Button{e.followButton(false)})
	}
	card := r.Titled("", Sections(chat.Section{Lines: []chat.Line{r.Linked(r.Writer.Line(news), &e.Contest)}}, more, pings)...)
	card.Notify = e.People.Users(players)
	return card
}

func (e ManagedEvent) anyUnconfirmed(players []store.PlayerNo) bool {
	for _, list := range [][]store.Entrant{e.Entrants, e.Waiting} {
		for _, entrant := range list {
			if !entrant.Accepted && e.Plan.Start != 0 && slices.Contains(players, entrant.Player) {
				return true
			}
		}
	}
	return false
}

func changed(edits store.Edits) games.List {
	list := games.List{Join: games.And}
	add := func(changed bool, what games.MessageID) {
		if changed {
			list.Items = append(list.Items, games.Say(what, nil))
		}
	}
	add(edits.Time, "schedule.its_time")
	add(edits.Name, "schedule.its_name")
	add(edits.Rules, "schedule.its_rules")
	add(edits.Prize, "schedule.its_prize")
	return list
}

func (e ManagedEvent) followButton(on bool) chat.Button {
	if on {
		return e.Renderer.Button(games.Say("schedule.follow", nil), chat.Ordinary, button.Button{Action: button.Follow, ID: e.Series()})
	}
	return e.Renderer.Button(games.Say("schedule.unfollow", nil), chat.Ordinary, button.Button{Action: button.Unfollow, ID: e.Series()})
}

// Following answers someone who has started or stopped their reminders.
func (e ManagedEvent) Following(on bool) chat.Card {
	answer := e.Renderer.Section("schedule.unfollowed", nil)
	if on {
		answer = e.Renderer.Section("schedule.followed", nil)
	}
	answer.Buttons = Rows([]chat.Button{e.followButton(!on)})
	return e.titled(answer)
}

// Waitlisted answers someone who joins an event that is full.
func (r Renderer) Waitlisted(event store.ID, place int) chat.Card {
	return r.Paragraph([]chat.Line{r.Line("schedule.waitlisted", games.Args{"Number": games.Int(place)})}, r.Buttons(event, button.Leave)...)
}
