package render

import (
	"handplay/bot/bracket"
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
		clock, usual := localStart(e.Plan).Format("15:04"), e.Plan.WallClock.Time().Format("15:04")
		lines = append(lines, r.Line("hosting.scheduled", games.Args{"When": moment(e.Plan.Start), "Clock": games.Literal(clock), "Zone": games.Literal(e.Plan.Zone)}))
		if clock != usual {
			lines = append(lines, r.Line("schedule.clocks_change", games.Args{"Clock": games.Literal(usual)}))
		}
	}
	switch {
	case e.Next != 0:
		return append(lines, r.Line("hosting.next", games.Args{"When": moment(e.Next)}))
	case e.Phase == store.Over && e.Plan.Days > 0:
		return append(lines, r.Line("hosting.no_more", nil))
	}
	return append(lines, r.repeats(e.Plan)...)
}

// prize tells any prize, and who offers it.
func (e ManagedEvent) prize() []chat.Line {
	if e.Plan.Prize == "" {
		return nil
	}
	prize := games.Literal(prose.Isolate(prose.Tidy(e.Plan.Prize)))
	return e.Renderer.Lines(games.Say("schedule.prize", games.Args{"Prize": prize, "Author": e.Renderer.ShownName(e.People, e.Plan.PrizeAuthor)}))
}

// waitingList says that Join leads to a waiting list, if it does.
func (e ManagedEvent) waitingList() []chat.Line {
	switch {
	case !bracket.HasWaitingList(e.Event):
		return nil
	case len(e.Waiting) == 0:
		return e.Renderer.Lines(games.Say("schedule.full", nil))
	}
	return e.Renderer.Lines(games.Say("schedule.waiting", games.Args{"Count": games.Int(len(e.Waiting))}))
}

func (e ManagedEvent) titled(sections ...chat.Section) chat.Card {
	return e.Named(e.Renderer.Titled(e.Renderer.Facts(e.Kind), Sections(sections...)...))
}
