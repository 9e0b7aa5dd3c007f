package fiveten

import (
	"handplay/games"
	"handplay/games/habit"
)

var (
	handHabits = [shows]games.MessageID{"fiveten.habit_0", "fiveten.habit_5", "fiveten.habit_10"}
	stepHabits = [shows]games.MessageID{"fiveten.habit_same", "fiveten.habit_up", "fiveten.habit_down"}
)

func favouring(show int) games.Phrase { return games.Say(handHabits[show], nil) }

func stepping(palms int) games.Phrase { return games.Say(stepHabits[palms], nil) }

func (*table) Review(match []games.Transcript) games.Review {
	players := [2]*habit.Tally{habit.New(shows), habit.New(shows)}
	for _, game := range match {
		for _, ply := range game.Plies {
			if p, ok := picksByName[ply.Move]; ok {
				players[ply.Seat-1].Add(p.show())
			}
		}
		players[0].Break()
		players[1].Break()
	}
	var lines []games.Phrase
	for i, tally := range players {
		lines = append(lines, games.Say("fiveten.review_player", games.Args{"Player": games.Seat(i + 1)}), games.Say("fiveten.review_hands", games.Args{
			"Fists": games.Int(tally.Picks[0]), "Mixed": games.Int(tally.Picks[1]), "Palms": games.Int(tally.Picks[2]),
		}), tally.Verdict(favouring, stepping))
	}
	return games.Review{Lessons: lines}
}
