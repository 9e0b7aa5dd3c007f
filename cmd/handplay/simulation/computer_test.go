package simulation

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// rigCoaches puts something between the bot and each coach that it asks for. A game counts as solved once that has returned.
func rigCoaches(rig func(solve func() games.Coach) games.Coach) plant {
	return plant{rig: func(_ *world, config *bot.Config) {
		config.Games = nil
		for _, game := range catalog {
			config.Games = append(config.Games, riggedGame{game, rig, new(atomic.Pointer[games.Coach])})
		}
	}}
}

type riggedGame struct {
	games.Game
	rig    func(solve func() games.Coach) games.Coach
	solved *atomic.Pointer[games.Coach]
}

func (g riggedGame) Configure(layers ...games.Settings) (games.Variant, error) {
	variant, err := g.Game.Configure(layers...)
	return riggedVariant{variant, g}, err
}

type riggedVariant struct {
	games.Variant
	game riggedGame
}

func (v riggedVariant) Coach() games.Coach {
	coach := v.game.rig(v.Variant.(games.Solvable).Coach)
	v.game.solved.Store(&coach)
	return coach
}

func (v riggedVariant) Solved() (games.Coach, bool) {
	if coach := v.game.solved.Load(); coach != nil {
		return *coach, true
	}
	return nil, false
}

func TestNobodyElseWaitsOnASolve(t *testing.T) {
	const solveTime = 20 * time.Second
	slow := rigCoaches(func(solve func() games.Coach) games.Coach {
		time.Sleep(solveTime)
		return solve()
	})
	inWorld(t, setup{plant: slow}, func(w *world) {
		alice, bob := w.person("alice"), w.person("bob")
		finished := w.start("duel", alice, bob)
		w.do(w.resignation(bob, finished))
		solving := []*intent{w.submit(w.onBoard(bob, finished, button.Review, ""))}
		for i := range 20 {
			solving = append(solving, w.submit(w.intend(w.person(fmt.Sprint("learner", i)), home, command(chat.Hands, "practice duel perfect"))))
		}

		id := w.start("duel", alice, bob)
		w.do(w.onBoard(alice, id, button.Pick, "thumb"))
		w.do(w.onBoard(bob, id, button.Pick, "pinky"))
		if w.ledger.results[id] == nil {
			t.Error("a match between people did not finish during the solves")
		}
		answered := func(i *intent) bool { return i.pending == 0 }
		if slices.ContainsFunc(solving, answered) {
			t.Error("an input that should have needed a solve did not wait for one")
		}
		w.wait(solveTime)
		if waiting := slices.DeleteFunc(solving, answered); len(waiting) > 0 || w.counts["matches with the computer"] != 20 {
			t.Errorf("after the solves, %d inputs are unanswered and %d practice matches began", len(waiting), w.counts["matches with the computer"])
		}
	}).report(t)
}

// watchedCoach tells of all that the computer is given, and all that it chooses.
type watchedCoach struct {
	games.Coach
	tell func(turn int, choice string)
}

func (c watchedCoach) Choose(view games.View, seat games.Seat, level games.Level, known map[games.Seat]games.Memory, random *rand.Rand) games.Move {
	move := c.Coach.Choose(view, seat, level, known, random)
	c.tell(view.Turn(), fmt.Sprint(string(must(json.Marshal(view))), " knowing ", known, " seat ", seat, " chose ", move))
	return move
}

// faceComputer plays the first turn of a match, and returns what the computer knew and did in it, and the person's move.
func faceComputer(t *testing.T, seed uint64, line string, choice int) (choices []string, human string) {
	watched := rigCoaches(func(solve func() games.Coach) games.Coach {
		return watchedCoach{solve(), func(turn int, choice string) {
			if turn == 0 {
				choices = append(choices, choice)
			}
		}}
	})
	inWorld(t, setup{seed: seed, plant: watched}, func(w *world) {
		alice := w.person("alice")
		w.run(alice, line)
		id := w.newest()
		if w.latest(id).Phase == store.Gathering {
			for _, action := range []button.Action{button.AddComputer, button.AddComputer, button.Start} {
				w.do(w.onBoard(alice, id, action, ""))
			}
		}
		human = string(w.latest(id).load().View().Legal(1)[choice])
		w.do(w.onBoard(alice, id, button.Play, human))
		if played := w.latest(id).match; played.Games[0].Revealed < len(played.Seats) {
			t.Errorf("the turn was not played: %+v", played.Games)
		}
	}).report(t)
	return choices, human
}

func TestTheComputerCannotSeeAPick(t *testing.T) {
	for _, line := range []string{"practice duel perfect", "practice duel normal", "practice fiveten perfect", "practice fiveten easy", "challenge duel",
		"practice duel reader", "practice fiveten reader", "practice rps reader"} {
		for seed := range uint64(3) {
			one, pick := faceComputer(t, seed, line, 0)
			other, otherPick := faceComputer(t, seed, line, 1+int(seed)%2)
			if len(one) == 0 || !slices.Equal(one, other) {
				t.Errorf("in %q with seed %d, against %s the computer had\n%q\nand against %s\n%q", line, seed, pick, one, otherPick, other)
			}
		}
	}
}

// A player's memory serves all their matches, so a pick that is secret in one must not reach another.
func TestTheComputerRemembersEveryRevealedPickAndNoOther(t *testing.T) {
	// choicesAround returns all that the computer had and chose, before and after bob's pick reveals alice's.
	choicesAround := func(pick string) (before, after []string) {
		var choices []string
		watched := rigCoaches(func(solve func() games.Coach) games.Coach {
			return watchedCoach{solve(), func(_ int, choice string) { choices = append(choices, choice) }}
		})
		inWorld(t, setup{seed: 1, plant: watched}, func(w *world) {
			alice, bob := w.person("alice"), w.person("bob")
			w.run(alice, "challenge rps")
			crowd := w.newest()
			w.do(w.onBoard(bob, crowd, button.Join, ""))
			w.do(w.onBoard(alice, crowd, button.AddComputer, ""))
			w.do(w.onBoard(alice, crowd, button.Start, ""))
			w.do(w.onBoard(alice, crowd, button.Pick, pick))
			w.run(alice, "practice rps reader")
			before = slices.Clone(choices)
			w.do(w.resignation(alice, w.newest()))
			w.do(w.onBoard(bob, crowd, button.Pick, "scissors"))
			choices = nil
			w.run(alice, "practice rps reader")
			after = choices
		}).report(t)
		return before, after
	}
	rockBefore, rockAfter := choicesAround("rock")
	paperBefore, paperAfter := choicesAround("paper")
	if len(rockBefore) != 2 || !slices.Equal(rockBefore, paperBefore) {
		t.Errorf("while rock was secret the computer had\n%q\nand while paper was\n%q", rockBefore, paperBefore)
	}
	if slices.Equal(rockAfter, paperAfter) {
		t.Error("it knew the same after rock was revealed as after paper")
	}
}
