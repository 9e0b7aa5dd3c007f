package main

import (
	"time"

	"handplay/bot/button"
	"handplay/bot/daily"
	"handplay/cmd/internal/catalog"
	"handplay/games"
	"handplay/store"
)

func (t *tour) puzzle() {
	const player, name = 26, "daily, and its moves"
	today, _ := daily.Of(catalog.Games, store.TimeOf(time.Now()), time.UTC)
	play := func(move games.Move, want sign) {
		t.pressOn(private, name, player, want, button.Button{Action: button.Daily, Arg: string(move)})
	}
	solution, miss := today.Puzzle(today.Day, games.LatestEdition).Solution()
	t.run("daily, making the year's puzzles", player, privately("Win in"), "/hands daily")
	play(miss, privately("Computer"))
	t.run(name, player, privately("Try 2"), "/hands daily")
	t.tap("daily: Rules, Hint", player, privately("fastest win"), "Rules")
	t.tap("daily: Rules, Hint", player, privately("Win in"), "Back to the puzzle")
	t.tap("daily: Rules, Hint", player, privately("took a hint"), "Hint")
	for _, move := range solution[:len(solution)-1] {
		play(move, privately("Now win in"))
	}
	play(solution[len(solution)-1], privately("Streak"))
}
