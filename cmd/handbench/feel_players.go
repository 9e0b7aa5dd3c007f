package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

// duel is one match of a scene, and when its people acted.
type duel struct {
	*performance
	room   *driver.Room
	people []*driver.Person

	challenged time.Time
	stale      int

	mu sync.Mutex
	// turns holds the invitation's answers as turn zero.
	turns map[int]*turn
}

// turn is what the players have done in one round.
type turn struct {
	thinking, moves int
	last            time.Time
}

// closed returns when the last move of a turn was sent, if it has been.
func (d *duel) closed(number int) (time.Time, bool) {
	t := d.turns[number]
	if t == nil {
		return time.Time{}, false
	}
	return t.last, t.thinking == 0 && (t.moves > 1 || number == 0)
}

func anyView(driver.View) bool  { return true }
func isOver(v driver.View) bool { return v.Over }

func (d *duel) play(ctx context.Context) error {
	if err := sleep(ctx, rand.N(d.Opening)); err != nil {
		return err
	}
	challenge := "/hands challenge"
	for _, guest := range d.people[1:] {
		challenge += " @" + guest.Handle
	}
	d.challenged = time.Now()
	if _, err := d.club.Run(d.people[0], d.room, challenge); err != nil {
		return err
	}
	invitation, err := awaitView(ctx, d.room, anyView)
	if err != nil {
		return err
	}
	all, playing := errgroup.WithContext(ctx)
	for _, p := range d.people {
		all.Go(func() error { return d.takePart(playing, p, invitation) })
	}
	if err := all.Wait(); err != nil {
		return err
	}
	_, err = awaitView(ctx, d.room, isOver)
	return err
}

// awaitView waits for as long as the scene lasts, which may be longer than the driver takes for a hang.
func awaitView(ctx context.Context, in *driver.Room, matches func(driver.View) bool) (driver.View, error) {
	for {
		if v, err := in.AwaitView(ctx, matches); err == nil || ctx.Err() != nil {
			return v, ctx.Err()
		}
	}
}

// watches returns where a person follows the match.
func (d *duel) watches(p *driver.Person) *driver.Room {
	if d.way == onBoards {
		return d.room
	}
	return p.DM
}

func (d *duel) takePart(ctx context.Context, p *driver.Person, invitation driver.View) error {
	if p != d.people[0] {
		err := d.act(ctx, 0, func() (driver.Input, error) {
			return d.club.Press(p, invitation.Message, button.Button{Action: button.Accept, ID: invitation.Of}.Encode())
		})
		if err != nil {
			return err
		}
	}
	for played := 0; ; {
		v, err := awaitView(ctx, d.watches(p), func(v driver.View) bool { return v.Over || v.Turn > played && v.Awaits(p) })
		if err != nil || v.Over {
			return err
		}
		if err := d.act(ctx, v.Turn, func() (driver.Input, error) { return d.move(ctx, p, v) }); err != nil {
			return err
		}
		played = v.Turn
	}
}

// act thinks, and then sends a person's input in a turn.
func (d *duel) act(ctx context.Context, number int, send func() (driver.Input, error)) error {
	d.mu.Lock()
	if d.turns[number] == nil {
		d.turns[number] = &turn{}
	}
	t := d.turns[number]
	t.thinking++
	d.mu.Unlock()
	if err := sleep(ctx, between(d.Thinking/4, d.Thinking)); err != nil {
		return err
	}
	if _, err := send(); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	t.thinking, t.moves, t.last = t.thinking-1, t.moves+1, time.Now()
	return nil
}

// attacks are all that is played, so that every move is legal and a match of two takes three or four rounds.
var attacks = []string{"pinky", "index", "thumb", "pinky+index", "pinky+thumb", "thumb+index", "thumb+index+pinky"}

func oneOf(buttons []button.Button) button.Button { return buttons[rand.IntN(len(buttons))] }

func (d *duel) move(ctx context.Context, p *driver.Person, v driver.View) (driver.Input, error) {
	attack := button.Button{Action: button.Pick, ID: v.Of, N: v.Turn, Arg: attacks[rand.IntN(len(attacks))]}
	if d.way == typedInDMs {
		return d.club.Type(p, attack.Arg)
	}
	cursor := d.room.Cursor()
	input, err := d.club.Press(p, v.Message, attack.Encode())
	if err != nil || !v.NeedsTarget() {
		return input, err
	}
	step, err := d.room.AwaitMessage(ctx, cursor, func(m driver.Message) bool { return m.OnlyFor == p && m.Offers(button.Play) })
	if err != nil {
		return input, err
	}
	return d.club.Press(p, step, oneOf(step.Controls(button.Play)).Encode())
}

// hogPace is just within the bot's limit of 20 inputs in 10 seconds.
const hogPace = 510 * time.Millisecond

// playHog practises by typing, in one long match after another, until the scene ends.
func (p *performance) playHog(ctx context.Context) error {
	hog, room := p.club.NewPeople(1)[0], p.club.NewRoom(driver.Home)
	for opened := 0; ; {
		line := "/hands play block"
		if boards := room.Views(); len(boards) >= opened && !slices.ContainsFunc(boards, func(v driver.View) bool { return !room.View(v.Of).Over }) {
			line, opened = "/hands practice duel easy hp=20 rounds=50", opened+1
		}
		if _, err := p.club.Run(hog, room, line); err != nil {
			return err
		}
		if err := sleep(ctx, hogPace); err != nil {
			return err
		}
	}
}
