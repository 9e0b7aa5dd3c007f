// Package hosting makes what an event's name and schedule add to its board, its reminder, and the cards that manage it.
package hosting

import (
	"handplay/bot/chat"
	"handplay/bot/names"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

type args = games.Args

// Event is an event, ready to be told in one language.
type Event struct {
	*store.Event
	Voice  kit.Voice
	People kit.People
	// Kind names its game and its format.
	Kind games.Value
}

func moment(at store.Time) games.Value { return prose.Run{Run: chat.Moment(at.Time())} }

func (e Event) name() string { return names.Tidy(e.Plan.Name) }

// Named heads a card with the event's name, if it has one, above who wrote that.
func (e Event) Named(card chat.Card) chat.Card {
	if e.name() == "" {
		return card
	}
	byline := e.Voice.Section("hosting.named_by", args{"Event": e.Kind, "Author": e.Voice.Shown(e.People, e.Plan.Author)})
	byline.Size = chat.Small
	card.Title, card.Sections = e.name(), append([]chat.Section{byline}, card.Sections...)
	return card
}

// Timing tells when a scheduled event starts, and whether it comes again.
func (e Event) Timing() (lines []chat.Line) {
	v := e.Voice
	switch {
	case e.Phase != store.Gathering || e.Plan.Start == 0:
	case e.Deadline != e.Plan.Start:
		lines = append(lines, v.Line("hosting.starts", args{"When": kit.Deadline(e.Deadline.Time())}))
	default:
		clock := games.Literal(e.Plan.Wall.Time().Format("15:04"))
		lines = append(lines, v.Line("hosting.scheduled", args{"When": moment(e.Plan.Start), "Clock": clock, "Zone": games.Literal(e.Plan.Zone)}))
	}
	switch {
	case e.Plan.Days == 0:
	case e.Next != 0:
		lines = append(lines, v.Line("hosting.next", args{"When": moment(e.Next)}))
	case e.Phase == store.Over:
		lines = append(lines, v.Line("hosting.no_more", nil))
	case e.Plan.Days == 1:
		lines = append(lines, v.Line("hosting.daily", nil))
	default:
		lines = append(lines, v.Line("hosting.weekly", nil))
	}
	return lines
}

func (e Event) titled(sections ...chat.Section) chat.Card {
	return e.Named(e.Voice.Titled(e.Voice.Facts(e.Kind), kit.Sections(sections...)...))
}

// Reminder calls the entrants to the start. It has no title, so a phone's notification shows its first words.
func (e Event) Reminder(entrants []store.PlayerNo) chat.Card {
	v := e.Voice
	event := args{"Event": e.Kind, "Name": games.Literal(names.Isolate(e.name())), "Author": v.Shown(e.People, e.Plan.Author), "When": kit.Deadline(e.Deadline.Time())}
	words := v.Line("hosting.reminder", event)
	if e.name() != "" {
		words = v.Line("hosting.reminder_named", event)
	}
	card := v.Titled("", chat.Section{Lines: []chat.Line{v.Linked(words, &e.Venue)}},
		chat.Section{Size: chat.Small, Lines: []chat.Line{v.Writer.Line(v.Mentions(e.People, entrants))}})
	card.Notify = e.People.Users(entrants)
	return card
}
