package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

// The targets for an arena's waits, at p95.
const (
	firstBoardWithin = 3 * time.Second
	nextRoundWithin  = time.Second
)

// arenaScene is an arena of Duels in one channel, among people who never rest.
type arenaScene struct {
	*performance
	room *driver.Room

	mu     sync.Mutex
	boards map[*driver.Person]*privateBoard
	// lastMove is when each round last had a move sent.
	lastMove map[arenaRound]time.Time
	finished map[store.ID]bool
	dms      int

	firstBoard, nextRound, nextMatch waits
}

type arenaRound struct {
	match store.ID
	turn  int
}

// privateBoard is what one entrant has been shown.
type privateBoard struct {
	driver.Watched
	shown boardState
}

type boardState struct {
	joined bool
	// message is the last that offered moves, and round what they were for.
	message driver.Message
	round   arenaRound
	// ended is when that round's match was shown to be over, if it has been.
	ended time.Time
}

func newArenaScene(p *performance) *arenaScene {
	return &arenaScene{performance: p, boards: map[*driver.Person]*privateBoard{}, lastMove: map[arenaRound]time.Time{}, finished: map[store.ID]bool{}}
}

func (a *arenaScene) boardOf(p *driver.Person) *privateBoard {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.boards[p] == nil {
		a.boards[p] = &privateBoard{}
	}
	return a.boards[p]
}

func (a *arenaScene) see(m driver.Message) {
	if m.Room.Owner != nil {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.dms++
	} else if m.OnlyFor != nil {
		board := a.boardOf(m.OnlyFor)
		board.Change(func() { board.shown.update(m) })
	}
}

func (s *boardState) update(m driver.Message) {
	s.joined = true
	if moves := m.Controls(button.Pick); moves != nil {
		if round := (arenaRound{moves[0].ID, moves[0].N}); round != s.round {
			s.message, s.round, s.ended = m, round, time.Time{}
		}
	} else if m.Offers(button.ArenaTable) && s.ended.IsZero() {
		s.ended = m.Seen
	}
}

// await waits for as long as the scene lasts, which may be longer than the driver takes for a hang.
func (b *privateBoard) await(ctx context.Context, matches func(boardState) bool) (found boardState, _ error) {
	for {
		if err := b.Until(ctx, func() bool { found = b.shown; return matches(found) }); err == nil || ctx.Err() != nil {
			return found, ctx.Err()
		}
	}
}

// play returns at the limit, which comes before the arena's own end.
func (a *arenaScene) play(ctx context.Context) error {
	people := a.club.NewPeople(a.players)
	if _, err := a.club.Run(people[0], a.room, "/hands tournament duel arena"); err != nil {
		return err
	}
	lobby, err := a.room.AwaitView(ctx, anyView)
	if err != nil {
		return err
	}
	if err := a.gather(ctx, lobby, people[1:]); err != nil {
		return err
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

// gather has everyone join within the scene's opening, and be answered.
func (a *arenaScene) gather(ctx context.Context, lobby driver.View, people []*driver.Person) error {
	ctx, stop := context.WithTimeout(ctx, a.Opening+driver.Stall)
	defer stop()
	all, ctx := errgroup.WithContext(ctx)
	for _, p := range people {
		all.Go(func() error {
			if err := sleep(ctx, rand.N(a.Opening)); err != nil {
				return err
			}
			if _, err := a.club.Press(p, lobby.Message, button.Button{Action: button.Join, ID: lobby.Of}.Encode()); err != nil {
				return err
			}
			if _, err := a.boardOf(p).await(ctx, func(s boardState) bool { return s.joined }); err != nil {
				return fmt.Errorf("%s had no answer to Join: %w", p.Handle, err)
			}
			return nil
		})
	}
	return all.Wait()
}

// takePart plays match after match.
func (a *arenaScene) takePart(ctx context.Context, p *driver.Person, started time.Time) error {
	board := a.boardOf(p)
	shown, err := board.await(ctx, func(s boardState) bool { return s.round.match != 0 })
	a.note(&a.firstBoard, started, shown.message.Seen, err)
	for err == nil {
		played := shown.round
		if err := a.move(ctx, p, shown); err != nil {
			return err
		}
		if shown, err = board.await(ctx, func(s boardState) bool { return s.round != played || !s.ended.IsZero() }); err != nil {
			return err
		}
		a.mu.Lock()
		moved := a.lastMove[played]
		a.finished[played.match] = a.finished[played.match] || shown.round.match != played.match || !shown.ended.IsZero()
		a.mu.Unlock()
		if shown.round != played {
			a.note(&a.nextRound, moved, shown.message.Seen, nil)
			continue
		}
		a.note(&a.nextRound, moved, shown.ended, nil)
		if shown, err = board.await(ctx, func(s boardState) bool { return s.round != played }); err == nil {
			a.note(&a.nextMatch, moved, shown.message.Seen, nil)
		}
	}
	return err
}

func (a *arenaScene) move(ctx context.Context, p *driver.Person, shown boardState) error {
	if err := sleep(ctx, between(a.Thinking/4, a.Thinking)); err != nil {
		return err
	}
	a.mu.Lock()
	a.lastMove[shown.round] = time.Now()
	a.mu.Unlock()
	attack := button.Button{Action: button.Pick, ID: shown.round.match, N: shown.round.turn, Arg: attacks[rand.IntN(len(attacks))]}
	_, err := a.club.Press(p, shown.message, attack.Encode())
	return err
}

// note records a wait, which an error has cut short.
func (a *arenaScene) note(w *waits, from, until time.Time, cutShort error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if cutShort != nil {
		w.unmet, until = w.unmet+1, time.Now()
	}
	w.took = append(w.took, until.Sub(from))
}

func (a *arenaScene) rows() table {
	row := func(what string, w waits, limit time.Duration) []string {
		return append([]string{a.name, fmt.Sprintf("%s, p95 of %d", what, len(w.took))}, w.cells(0.95, limit)...)
	}
	none := func(what string, count int) []string {
		met := "yes"
		if count > 0 {
			met = "**no**"
		}
		return []string{a.name, what, strconv.Itoa(count), "none", met}
	}
	return table{
		row("the first board", a.firstBoard, firstBoardWithin),
		row("the next round", a.nextRound, nextRoundWithin),
		row("the next match", a.nextMatch, 0),
		none("429s", a.rateLimited),
		none("DMs opened or written", a.dms+dmsOpened(a.club.Platform)),
	}
}

func dmsOpened(platform driver.Platform) int {
	if slack, ok := platform.(*driver.Slack); ok {
		return slack.Fake.Calls("conversations.open")
	}
	return platform.(*driver.Discord).Fake.Stats().Calls[discordtest.RouteOpenDM]
}

func (a *arenaScene) counts() (begun, finished int) {
	for _, over := range a.finished {
		if over {
			finished++
		}
	}
	return len(a.finished), finished
}
