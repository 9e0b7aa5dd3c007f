package render

import (
	"handplay/bot/chat"
	"handplay/bot/prose"

	"handplay/games"
	"handplay/store"
)

// ManagedEvent is an event, ready to be told in one language.
type ManagedEvent struct {
	*store.Event
	Renderer Renderer
	People   People
	// Kind names its game and its format.
	Kind games.Value
}

func moment(at store.Time) games.Value { return prose.Span{Span: chat.Moment(at.Time())} }

func (e ManagedEvent) name() string { return prose.Tidy(e.Plan.Name) }

// Named heads a card with the event's name, if it has one, above who wrote that.
func (e ManagedEvent) Named(card chat.Card) chat.Card {
	if e.name() == "" {
		return card
	}
	byline := e.Renderer.Section("hosting.named_by", games.Args{"Event": e.Kind, "Author": e.Renderer.ShownName(e.People, e.Plan.Author)})
	byline.Size = chat.Small
	card.Title, card.Sections = e.name(), append([]chat.Section{byline}, card.Sections...)
	return card
}

// Timing tells when a scheduled event starts, and whether it comes again.
func (e ManagedEvent) Timing() (lines []chat.Line) {
	r := e.Renderer
	switch {
	case e.Phase != store.Gathering || e.Plan.Start == 0:
	case e.Deadline != e.Plan.Start:
		lines = append(lines, r.Line("hosting.starts", games.Args{"When": Deadline(e.Deadline.Time())}))
	default:
		clock := games.Literal(e.Plan.WallClock.Time().Format("15:04"))
		lines = append(lines, r.Line("hosting.scheduled", games.Args{"When": moment(e.Plan.Start), "Clock": clock, "Zone": games.Literal(e.Plan.Zone)}))
	}
	switch {
	case e.Plan.Days == 0:
	case e.Next != 0:
		lines = append(lines, r.Line("hosting.next", games.Args{"When": moment(e.Next)}))
	case e.Phase == store.Over:
		lines = append(lines, r.Line("hosting.no_more", nil))
	case e.Plan.Days == 1:
		lines = append(lines, r.Line("hosting.daily", nil))
	default:
		lines = append(lines, r.Line("hosting.weekly", nil))
	}
	return lines
}

func (e ManagedEvent) titled(sections ...chat.Section) chat.Card {
	return e.Named(e.Renderer.Titled(e.Renderer.Facts(e.Kind), Sections(sections...)...))
}

// Reminder calls the entrants to the start. It has no title, so a phone's notification shows its first words.
func (e ManagedEvent) Reminder(entrants []store.PlayerNo) chat.Card {
	r := e.Renderer
	event := games.Args{"Event": e.Kind, "Name": games.Literal(prose.Isolate(e.name())), "Author": r.ShownName(e.People, e.Plan.Author), "When": Deadline(e.Deadline.Time())}
	words := r.Line("hosting.reminder", event)
	if e.name() != "" {
		words = r.Line("hosting.reminder_named", event)
	}
	card := r.Titled("", chat.Section{Lines: []chat.Line{r.Linked(words, &e.Contest)}},
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.Writer.Line(r.Mentions(e.People, entrants))}})
	card.Notify = e.People.Users(entrants)
	return card
}
