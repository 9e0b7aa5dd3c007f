package render

import (
	"cmp"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

const (
	// arenaRows is as much of an arena's table as fits a phone, beside a name and a schedule. The result of each match gives its players' places.
	arenaRows = 7
	// arenaNames is how many of those without a match are named.
	arenaNames = 3
)

// arena also returns its lines for a screen reader.
func (e eventCard) arena() ([]chat.Section, []chat.Line) {
	r, ranked := e.renderer, bracket.ArenaTable(e.Event.Event)
	if e.Phase == store.Over && !slices.ContainsFunc(ranked, func(entrant store.Entrant) bool { return entrant.Tally.Met != nil }) {
		return nil, nil
	}
	table := r.ranking("event.column_points")
	for i, entrant := range ranked[:min(arenaRows, len(ranked))] {
		points := games.Int(entrant.Tally.Points)
		name := r.shortly(e.shortNames, e.People, entrant.Player)
		table.add(bracket.ArenaRank(e.Event.Event, ranked, entrant), e.Champion != 0 && points > 0, name, games.Say("arena.points", games.Args{"Count": points}), points)
		if e.Phase == store.Playing && bracket.OnFire(entrant) {
			table.Rows[i][1] = chat.Line{chat.Icon{Emoji: "🔥"}, chat.Plain(" "), chat.Strong(name)}
		}
	}
	var clock, notes []chat.Line
	if more := len(ranked) - arenaRows; more > 0 {
		notes = append(notes, r.Line("event.more_lines", games.Args{"Count": games.Int(more)}))
	}
	switch {
	case e.Phase != store.Playing:
	case e.TimeUp:
		clock = []chat.Line{r.Line("arena.time_up", games.Args{"Count": games.Int(len(e.Pairings))})}
	default:
		clock = []chat.Line{r.Line("arena.ends_at", games.Args{"When": Deadline(e.Deadline.Time())})}
		if waiting := bracket.Waiting(e.Event.Event); len(waiting) > 0 {
			notes = append(notes, r.Line("arena.waiting", games.Args{"Players": e.latest(waiting)}))
		}
		if away := slices.DeleteFunc(ranked, func(entrant store.Entrant) bool { return !entrant.Withdrawn }); len(away) > 0 {
			notes = append(notes, r.Line("arena.paused", games.Args{"Players": e.latest(away)}))
		}
		notes = append(notes, r.Line("arena.rules", nil))
	}
	return []chat.Section{{Lines: clock}, {Table: &table.Table}, {Size: chat.Small, Lines: notes}}, slices.Concat(table.spoken, notes)
}

// latest names the last few to have come or gone, so that each sees that their press counted.
func (e eventCard) latest(entrants []store.Entrant) games.Value {
	slices.SortStableFunc(entrants, func(a, b store.Entrant) int { return cmp.Compare(b.Tally.Free, a.Tally.Free) })
	named := ListOf(games.Commas, entrants[:min(arenaNames, len(entrants))], func(entrant store.Entrant) games.Value { return e.short(entrant.Player) })
	if more := len(entrants) - arenaNames; more > 0 {
		return games.Say("event.and_more", games.Args{"Players": named, "Count": games.Int(more)})
	}
	return named
}
