package say

import (
	"handplay/bot/bracket"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

func (e eventCard) hill() []chat.Section {
	v := e.voice
	var king, lines, record []line
	if e.Phase == store.Playing {
		if e.Reign.Wins > 0 {
			king = []line{v.Line("event.king", args{"Player": e.mention(e.Reign.Player)})}
			lines = append(lines, v.Line("event.reign", args{"Count": number(e.Reign.Wins)}))
		}
		now := e.Pairings[0]
		lines = append(lines, v.Line("event.playing_now", args{"First": e.mention(now.A), "Second": e.mention(now.B)}))
		if waiting := e.Entrants[2:]; len(waiting) > 0 {
			players := kit.ListOf(games.And, waiting, func(entrant store.Entrant) games.Value { return v.Shown(e.People, entrant.Player) })
			lines = append(lines, v.Line("event.line", args{"Players": players}))
		}
	}
	if e.Record.Wins > 0 {
		record = []line{v.Line("event.record", args{"Player": v.Shown(e.People, e.Record.Player), "Count": number(e.Record.Wins)})}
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

func (e eventCard) pairing(p store.Pairing) phrase {
	if p.A == 0 || p.B == 0 {
		return games.Say("event.unpaired", args{"Player": e.short(max(p.A, p.B))})
	}
	first, second := p.A, p.B
	if p.Winner == p.B {
		first, second = p.B, p.A
	}
	pair := args{"First": e.short(first), "Second": e.short(second), "Replay": number(p.Draws)}
	switch {
	case !p.Done && p.Draws > 0:
		return games.Say("event.replay", pair)
	case !p.Done:
		return games.Say("event.pairing", pair)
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
func (e eventCard) league() ([]chat.Section, []line) {
	if len(e.Pairings) == 0 {
		return nil, nil
	}
	v := e.voice
	table := v.ranking("event.column_points", "event.column_record")
	for i, row := range bracket.Table(e.Event.Event) {
		record := args{"Count": number(row.Points()), "Wins": number(row.Wins), "Draws": number(row.Draws), "Losses": number(row.Losses)}
		table.add(i+1, e.Champion != 0, v.shortly(e.shortNames, e.People, row.Player),
			games.Say("event.league_spoken", record), number(row.Points()), games.Say("event.league_record", record))
	}
	var notes []line
	if e.Phase == store.Playing {
		for _, pairing := range e.Pairings {
			if pairing.Match != 0 {
				notes = append(notes, v.Line("event.playing", args{"Pairing": e.pairing(pairing)}))
			}
		}
		// Each match has a board of its own, so a large league can do without the list.
		const most = 3
		if len(notes) > most {
			notes = nil
		}
		notes = append(notes, v.Line("event.league_rules", args{
			"Played": number(decided(e.Pairings)), "Count": number(len(e.Pairings)), "Win": number(bracket.WinPoints), "Draw": number(bracket.DrawPoints),
		}))
	}
	return []chat.Section{{Table: &table.Table}, {Size: chat.Small, Lines: notes}}, append(table.spoken, notes...)
}
