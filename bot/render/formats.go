package render

import (
	"handplay/bot/bracket"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

func (e eventCard) hill() []chat.Section {
	r := e.renderer
	var king, lines, record []chat.Line
	if e.Phase == store.Playing {
		if e.Reign.Wins > 0 {
			king = []chat.Line{r.Line("event.king", games.Args{"Player": e.mention(e.Reign.Player)})}
			lines = append(lines, r.Line("event.reign", games.Args{"Count": games.Int(e.Reign.Wins)}))
		}
		now := e.Pairings[0]
		lines = append(lines, r.Line("event.playing_now", games.Args{"First": e.mention(now.A), "Second": e.mention(now.B)}))
		if waiting := e.Entrants[2:]; len(waiting) > 0 {
			players := ListOf(games.And, waiting, func(entrant store.Entrant) games.Value { return r.ShownName(e.People, entrant.Player) })
			lines = append(lines, r.Line("event.line", games.Args{"Players": players}))
		}
	}
	if e.Record.Wins > 0 {
		record = []chat.Line{r.Line("event.record", games.Args{"Player": r.ShownName(e.People, e.Record.Player), "Count": games.Int(e.Record.Wins)})}
	}
	return []chat.Section{{Size: chat.Large, Lines: king}, {Lines: lines}, {Size: chat.Small, Lines: record}}
}

func decided(pairings []store.Pairing) int {
	done := 0
	for _, pairing := range pairings {
		if pairing.Done {
			done++
		}
	}
	return done
}

func (e eventCard) pairing(p store.Pairing) games.Phrase {
	if p.A == 0 || p.B == 0 {
		return games.Say("event.unpaired", games.Args{"Player": e.short(max(p.A, p.B))})
	}
	first, second := p.A, p.B
	if p.Winner == p.B {
		first, second = p.B, p.A
	}
	pair := games.Args{"First": e.short(first), "Second": e.short(second), "Replay": games.Int(p.Draws)}
	switch {
	case !p.Done && p.Draws > 0:
		return games.Say("event.replay", pair)
	case !p.Done:
		return games.Say("event.pairing", pair)
	case bracket.IsShared(p):
		return games.Say("event.shared_final", pair)
	case p.Winner == 0:
		return games.Say("event.both_missed", pair)
	case p.Walkover:
		return games.Say("event.walkover", pair)
	case p.Draws > bracket.Replays:
		return games.Say("event.on_seeding", pair)
	default:
		return games.Say("event.beat", pair)
	}
}

// league also returns its lines for a screen reader.
func (e eventCard) league() ([]chat.Section, []chat.Line) {
	if len(e.Pairings) == 0 {
		return nil, nil
	}
	r := e.renderer
	table := r.ranking("event.column_points", "event.column_record")
	for _, row := range bracket.Table(e.Event.Event) {
		record := games.Args{"Count": games.Int(row.Points()), "Wins": games.Int(row.Wins), "Draws": games.Int(row.Draws), "Losses": games.Int(row.Losses)}
		table.add(row.Rank, e.Champion != 0 && row.Points() > 0, r.shortly(e.shortNames, e.People, row.Player),
			games.Say("event.league_spoken", record), games.Int(row.Points()), games.Say("event.league_record", record))
	}
	var notes []chat.Line
	if e.Phase == store.Playing {
		for _, pairing := range e.Pairings {
			if pairing.Match != 0 {
				notes = append(notes, r.Line("event.playing", games.Args{"Pairing": e.pairing(pairing)}))
			}
		}
		// Each match has a board of its own, so a large league can do without the list.
		const most = 3
		if len(notes) > most {
			notes = nil
		}
		notes = append(notes, r.Line("event.league_progress", games.Args{
			"Played": games.Int(decided(e.Pairings)), "Count": games.Int(len(e.Pairings)), "Win": games.Int(bracket.WinPoints), "Draw": games.Int(bracket.DrawPoints),
		}))
	}
	return []chat.Section{{Table: &table.Table}, {Size: chat.Small, Lines: notes}}, append(table.spoken, notes...)
}
