package conversation

import (
	"math"
	"testing"

	"handplay/adapters/console"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

func TestAForgedPuzzleButtonEarnsNothing(t *testing.T) {
	each(t, []setting{onDiscord}, func(w *world) {
		today := store.ID(games.DayOf(opening))
		forge := func(b button.Button, answer string) {
			w.play("alice: /hands daily")
			card, forged := w.one("alice"), chat.Button{ID: b.Encode()}
			w.speak("alice presses "+string(forged.ID), true, func() { w.stage.press("alice", console.Line{}, card, forged) })
			w.play("? refused %s", answer)
		}
		const right = "tap right right"
		forge(button.Button{Action: button.Daily, ID: today, N: 1, Arg: "tap right left"}, "earlier turn | Win in 2 moves")
		forge(button.Button{Action: button.Daily, ID: today + 1, Arg: right}, "Daily puzzle 4 | Win in 2 moves")
		forge(button.Button{Action: button.Daily, Arg: right}, "Win in 2 moves")
		forge(button.Button{Action: button.Daily, ID: today, Arg: "tap left left"}, "left hand is out")
		forge(button.Button{Action: button.Daily, ID: today, Arg: "win"}, "win")
		forge(button.Button{Action: button.Daily, ID: today}.Sharing(), "Solve today's puzzle first")
		w.play("alice: /hands daily\nalice: [3 on 3]\nalice: [4 on 1: out]")
		forge(button.Button{Action: button.Daily, ID: today, N: math.MaxInt, Arg: button.PuzzleHint}, "Solved in 1 try")
		forge(button.Button{Action: button.Daily, ID: today, N: 2, Arg: right}, "Solved in 1 try | Streak: 1 day")
	})
}

func TestForgettingLeavesNoNumberAmongTheSolvers(t *testing.T) {
	each(t, []setting{onConsole}, func(w *world) {
		for _, who := range []string{"alice", "bob"} {
			w.play("%s: /hands daily\n%[1]s: [3 on 3]\n%[1]s: [4 on 1: out]", who)
		}
		w.play("do forget alice")
		var solvers []store.PlayerNo
		w.must(w.process.records.Walk(w.ctx, func(batch *store.Batch) error {
			for _, server := range batch.Servers {
				solvers = append(solvers, server.Solvers.Players...)
			}
			return nil
		}))
		if len(solvers) != 1 {
			w.Errorf("the store lists %v, and not just bob", solvers)
		}
	})
}

func TestThePuzzleIsSolvedFromSlacksHome(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		s.openHome("alice")
		s.pressHome("alice", "Daily puzzle")
		for _, step := range [][2]string{
			{"Split 2-4", "Not quite"}, {"Try again", "Try 2"}, {"👉 3 on 3", "Now win in 1 move"}, {"💥 4 on 1: out", "Solved in 2 tries"},
		} {
			modal, _ := s.user("alice").Modal()
			s.act("alice presses "+step[0], func() *slacktest.Delivery { return s.user("alice").PressView(modal, step[0]) })
			s.checkAlicesModal(step[1])
		}
		s.checkAlicesModal("Solved here today: alice")
	})
}

// The released version's buttons have no edition, and its Monday began with 0 and 3 against 1 and 4.
func TestAPuzzlePostedBeforeAnUpgradeIsPlayedToItsEnd(t *testing.T) {
	each(t, []setting{onDiscord}, func(w *world) {
		w.play("alice: /hands daily")
		card, posted := w.one("alice"), chat.Button{ID: "daily:20822:0:tap right right"}
		w.speak("alice presses "+string(posted.ID), true, func() { w.stage.press("alice", console.Line{}, card, posted) })
		w.play("? alice has tapped 3 on 4 | Now win in 1 move\nalice: /hands daily\nalice: [4 on 1: out]\n? alice has Solved in 1 try | Streak: 1 day")
	})
}
