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
	var lines []line
	if e.Phase == store.Playing {
		now := e.Pairings[0]
		lines = append(lines, v.Line("event.playing_now", args{"First": e.mention(now.A), "Second": e.mention(now.B)}))
		if e.Reign.Wins > 0 {
			lines = append(lines, v.Line("event.reign", args{"Player": e.mention(e.Reign.Player), "Count": number(e.Reign.Wins)}))
		}
		var waiting []store.PlayerNo
		for _, entrant := range e.Entrants[2:] {
			waiting = append(waiting, entrant.Player)
		}
		if len(waiting) > 0 {
			lines = append(lines,
				v.Line("event.next", args{"Player": e.mention(waiting[0])}),
				v.Line("event.line", args{"Players": v.Mentions(e.People, waiting)}))
		}
	}
	if e.Record.Wins > 0 {
		lines = append(lines, v.Line("event.record", args{"Player": v.Shown(e.People, e.Record.Player), "Count": number(e.Record.Wins)}))
	}
	return []chat.Section{{Lines: lines}}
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

func (e eventCard) league() []chat.Section {
	if len(e.Pairings) == 0 {
		return nil
	}
	v := e.voice
	var table, playing []line
	for i, row := range bracket.Table(e.Event.Event) {
		table = append(table, v.Line("event.league_row", args{
			"Rank": number(i + 1), "Player": e.short(row.Player), "Count": number(row.Points()),
			"Wins": number(row.Wins), "Draws": number(row.Draws), "Losses": number(row.Losses),
		}))
	}
	for _, pairing := range e.Pairings {
		if pairing.Match != 0 && e.Phase == store.Playing {
			playing = append(playing, v.Line("event.playing", args{"Pairing": e.pairing(pairing)}))
		}
	}
	rules := v.Section("event.league_rules", args{
		"Played": number(decided(e.Pairings)), "Count": number(len(e.Pairings)), "Win": number(bracket.WinPoints), "Draw": number(bracket.DrawPoints),
	})
	return kit.Sections(chat.Section{Lines: table}, chat.Section{Lines: playing}, rules)
}
