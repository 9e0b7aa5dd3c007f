package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

// nextBoardWithin is the target for a free player's wait in an arena.
const nextBoardWithin = 10 * time.Second

// arenaScene is an arena of Duels in one channel, among people who never rest.
type arenaScene struct {
	*performance
	room *driver.Room

	mu sync.Mutex
	// lastMove is when each match last had a move sent.
	lastMove          map[store.ID]time.Time
	finished          map[store.ID]bool
	firstBoard, later waits
}

// play returns at the limit, which comes before the arena's own end.
func (a *arenaScene) play(ctx context.Context) error {
	people, line := a.club.NewPeople(a.players), "/hands tournament duel arena"
	if a.way == onBoards {
		line += " dms=off"
	}
	if _, err := a.club.Run(people[0], a.room, line); err != nil {
		return err
	}
	lobby, err := a.room.AwaitView(ctx, anyView)
	if err != nil {
		return err
	}
	for _, p := range people[1:] {
		if _, err := a.club.Press(p, lobby.Message, button.Button{Action: button.Join, ID: lobby.Of}.Encode()); err != nil {
			return err
		}
		if _, err := a.room.AwaitMessage(ctx, 0, func(m driver.Message) bool { return names(m, p) }); err != nil {
			return err
		}
	}
	limited, stop := context.WithTimeout(ctx, a.Limit)
	defer stop()
	started := time.Now()
	if _, err := a.club.Press(people[0], lobby.Message, button.Button{Action: button.Start, ID: lobby.Of}.Encode()); err != nil {
		return err
	}
	all, playing := errgroup.WithContext(limited)
	for _, p := range people {
		all.Go(func() error { return a.takePart(playing, p, started) })
	}
	return errors.Join(unlessOver(limited, all.Wait()), ctx.Err())
}

func names(m driver.Message, p *driver.Person) bool {
	return slices.Contains(driver.Handles.FindAllString(m.Text, -1), p.Handle)
}

// takePart plays match after match. A wait runs from the move that ended the last one.
func (a *arenaScene) takePart(ctx context.Context, p *driver.Person, free time.Time) error {
	watched := a.room
	if a.way != onBoards {
		watched = p.DM
	}
	for waited, last := &a.firstBoard, store.ID(0); ; waited = &a.later {
		v, err := awaitView(ctx, watched, func(v driver.View) bool { return v.Of > last && v.Turn > 0 && names(v.Message, p) })
		a.note(waited, time.Since(free), err == nil)
		if err != nil {
			return err
		}
		if free, err = a.playMatch(ctx, p, watched, v.Of); err != nil {
			return err
		}
		last = v.Of
	}
}

// note counts a wait that the scene's end cut short only if it had missed the target by then.
func (a *arenaScene) note(w *waits, took time.Duration, met bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if met || took > nextBoardWithin {
		w.took = append(w.took, took)
	}
}

func (a *arenaScene) playMatch(ctx context.Context, p *driver.Person, watched *driver.Room, match store.ID) (ended time.Time, err error) {
	for played := 0; ; {
		v, err := awaitView(ctx, watched, func(v driver.View) bool { return v.Of == match && (v.Over || v.Turn > played) })
		if err == nil && !v.Over {
			err = sleep(ctx, between(a.Thinking/4, a.Thinking))
		}
		if err != nil {
			return ended, err
		}
		a.mu.Lock()
		if a.finished[match] = v.Over; !v.Over {
			a.lastMove[match] = time.Now()
		}
		ended, played = a.lastMove[match], v.Turn
		a.mu.Unlock()
		if v.Over {
			return ended, nil
		}
		attack := button.Button{Action: button.Pick, ID: match, N: v.Turn, Arg: attacks[rand.IntN(len(attacks))]}
		if _, err := a.club.Press(p, v.Message, attack.Encode()); err != nil {
			return ended, err
		}
	}
}

// rows gives the first boards, which all fall due at once, both alone and among the rest.
func (a *arenaScene) rows() table {
	row := func(what string, w waits, q float64, limit time.Duration) []string {
		return append([]string{a.name, what}, w.cells(q, limit)...)
	}
	all := waits{took: slices.Concat(a.firstBoard.took, a.later.took)}
	return table{
		row(fmt.Sprintf("a free player's next board, p95 of %d", len(all.took)), all, 0.95, nextBoardWithin),
		row("the same, the median", all, 0.5, 0),
		row("the first board alone, at worst", a.firstBoard, 1, 0),
	}
}

func (a *arenaScene) counts() (begun, finished int) {
	for _, over := range a.finished {
		if over {
			finished++
		}
	}
	return len(a.finished), finished
}
