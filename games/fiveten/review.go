package fiveten

import (
	"handplay/games"
	"handplay/games/reader"
)

var handHabits = [shows]games.MessageID{"fiveten.habit_0", "fiveten.habit_5", "fiveten.habit_10"}

var handWords = &reader.Words{
	Name:    func(o reader.Option) games.Value { return games.Int(fingersAPalm * (o - 1)) },
	Picking: func(o reader.Option) games.Phrase { return games.Say(handHabits[o-1], nil) },
	Steps:   []games.Phrase{games.Say("fiveten.habit_same", nil), games.Say("fiveten.habit_up", nil), games.Say("fiveten.habit_down", nil)},
}

func (t *table) Review(match []games.Transcript) games.Review {
	var shown [2][shows]games.Int
	for _, game := range match {
		for _, ply := range game.Plies {
			if p, ok := picksByName[ply.Move]; ok {
				shown[ply.Seat-1][p.show()]++
			}
		}
	}
	var lines []games.Phrase
	for i, counts := range shown {
		seat := games.Seat(i + 1)
		lines = append(lines, games.Say("fiveten.review_player", games.Args{"Player": seat}),
			games.Say("fiveten.review_hands", games.Args{"Fists": counts[0], "Mixed": counts[1], "Palms": counts[2]}),
			habits.Verdict(&t.rules, t, match, seat))
	}
	return games.Review{Lessons: lines}
}
