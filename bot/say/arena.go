package say

import (
	"cmp"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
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
func (e eventCard) arena() ([]chat.Section, []line) {
	v, ranked := e.voice, bracket.ArenaTable(e.Event.Event)
	if e.Phase == store.Over && !slices.ContainsFunc(ranked, func(entrant store.Entrant) bool { return entrant.Tally.Met != nil }) {
		return nil, nil
	}
	table := v.ranking("event.column_points")
	for i, entrant := range ranked[:min(arenaRows, len(ranked))] {
		points := number(entrant.Tally.Points)
		name := v.shortly(e.shortNames, e.People, entrant.Player)
		table.add(i+1, e.Champion != 0, name, games.Say("arena.points", args{"Count": points}), points)
		if e.Phase == store.Playing && bracket.OnFire(entrant) {
			table.Rows[i][1] = line{chat.Icon{Emoji: "🔥"}, chat.Plain(" "), chat.Strong(name)}
		}
	}
	var clock, notes []line
	if more := len(ranked) - arenaRows; more > 0 {
		notes = append(notes, v.Line("event.more_lines", args{"Count": number(more)}))
	}
	if e.Phase == store.Playing {
		clock = []line{v.Line("arena.ends", args{"When": kit.Deadline(e.Deadline.Time())})}
		if waiting := bracket.Waiting(e.Event.Event); len(waiting) > 0 {
			notes = append(notes, v.Line("arena.waiting", args{"Players": e.latest(waiting)}))
		}
		if away := slices.DeleteFunc(ranked, func(entrant store.Entrant) bool { return !entrant.Withdrawn }); len(away) > 0 {
			notes = append(notes, v.Line("arena.paused", args{"Players": e.latest(away)}))
		}
		notes = append(notes, v.Line("arena.rules", nil))
	}
	return []chat.Section{{Lines: clock}, {Table: &table.Table}, {Size: chat.Small, Lines: notes}}, slices.Concat(table.spoken, notes)
}

// latest names the last few to have come or gone, so that each sees that their press counted.
func (e eventCard) latest(entrants []store.Entrant) games.Value {
	slices.SortStableFunc(entrants, func(a, b store.Entrant) int { return cmp.Compare(b.Tally.Free, a.Tally.Free) })
	named := kit.ListOf(games.Commas, entrants[:min(arenaNames, len(entrants))], func(entrant store.Entrant) games.Value { return e.short(entrant.Player) })
	if more := len(entrants) - arenaNames; more > 0 {
		return games.Say("event.and_more", args{"Players": named, "Count": number(more)})
	}
	return named
}
