package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
)

// dialect is how one bot spells the match of four interactions.
type dialect struct {
	command                     string
	accept, hostPick, guestPick func(discordtest.Button) bool
	hostWon                     func(host *discordtest.User, board string) bool
}

var handplayDialect = dialect{
	command: "hands challenge", accept: doing(button.Accept), hostPick: picking("pinky"), guestPick: picking("block"),
	hostWon: func(host *discordtest.User, board string) bool {
		winner, _ := driver.Winner(board)
		return winner == host.Username && driver.NewRating.MatchString(board)
	},
}

var (
	// oneRoundDuels are the house rules under which pinky against block is a whole, rated match.
	oneRoundDuels = driver.Settings{"rules.duel.hp": "1", "rules.all.dms": "off", "rules.all.pair_limit": "1000"}
	// A clock of ten minutes or more adds a ping to each turn.
	pinglessClock = driver.Settings{"rules.all.clock": "9m"}
	longestClock  = driver.Settings{"rules.all.clock": "72h"}
)

// pair is two people, and the match that they have open.
type pair struct {
	host, guest *discordtest.User
	channel     *discordtest.Channel
	posted      chan discordtest.Message
	board       discordtest.Message
	// next is the id of the button that the next step presses, found beforehand so that finding it is not timed.
	next string
}

func (a *arena) addPairs(channels []*discordtest.Channel, n int) []*pair {
	pairs := make([]*pair, n)
	for i := range pairs {
		pairs[i] = &pair{host: a.addPerson(), guest: a.addPerson(), channel: channels[i%len(channels)]}
	}
	return pairs
}

// step is one of a match's interactions.
type step struct {
	name string
	act  func(*pair) (*discordtest.Interaction, error)
	// shown reports whether the board shows what the step should lead to.
	shown func(*pair, discordtest.Message) bool
}

// The places of the steps in a match.
const (
	challengeStep = iota
	acceptStep
	firstPickStep
	lastPickStep
	stepsInMatch
)

func (a *arena) steps(d dialect) []step {
	offers := func(wanted func(discordtest.Button) bool) func(*pair, discordtest.Message) bool {
		return func(p *pair, board discordtest.Message) bool {
			p.next = buttonID(board, wanted)
			return p.next != ""
		}
	}
	challenge := func(p *pair) (*discordtest.Interaction, error) {
		p.board, p.posted = discordtest.Message{}, make(chan discordtest.Message, 1)
		a.invitations.Store(p.guest, p.posted)
		return p.host.Run(p.channel, d.command, discordtest.UserArg("opponent", p.guest))
	}
	byHost := func(p *pair) (*discordtest.Interaction, error) { return p.host.PressID(p.board, p.next) }
	byGuest := func(p *pair) (*discordtest.Interaction, error) { return p.guest.PressID(p.board, p.next) }
	won := func(p *pair, board discordtest.Message) bool { return d.hostWon(p.host, board.Text()) }
	return []step{
		challengeStep: {"challenge", challenge, offers(d.accept)},
		acceptStep:    {"accept", byGuest, offers(d.hostPick)},
		firstPickStep: {"first pick", byHost, offers(d.guestPick)},
		lastPickStep:  {"last pick", byGuest, won},
	}
}

// take makes a pair's interaction, and returns the time to its answer.
func (s step) take(ctx context.Context, p *pair) (time.Duration, error) {
	interaction, err := s.act(p)
	if err != nil {
		return 0, err
	}
	answer, err := interaction.Wait(ctx)
	switch pressed := p.board.ID != 0; {
	case err != nil:
		return 0, fmt.Errorf("%s: %w", s.name, err)
	case pressed && answer.Type == discordtest.Reply:
		return 0, fmt.Errorf("%s was refused: %s", s.name, answer.Message.Text())
	case !pressed && !answer.Message.Ephemeral():
		p.board = answer.Message
	}
	return answer.Latency, nil
}

// verify waits until every pair's board shows the step.
func (a *arena) verify(ctx context.Context, s step, pairs []*pair) (err error) {
	ctx, cancel := context.WithTimeout(ctx, driver.Stall)
	defer cancel()
	for _, p := range pairs {
		if p.board.ID == 0 {
			select {
			case p.board = <-p.posted:
			case <-ctx.Done():
				return fmt.Errorf("a challenge was never posted: %w", ctx.Err())
			}
		}
		if p.board, err = a.WaitMessage(ctx, p.board, func(board discordtest.Message) bool { return s.shown(p, board) }); err != nil {
			return fmt.Errorf("the %s never showed (%w) on:\n%s", s.name, err, p.board.Text())
		}
	}
	return nil
}

// load is how hard a bot is driven.
type load struct {
	inFlight int
	// pause is the untimed quiet after each step.
	pause time.Duration
}

// tally is what some steps took.
type tally struct {
	latencies []time.Duration
	// busy runs from each step's first interaction to its last answer or change of a message.
	busy time.Duration
}

// drive takes every pair through one step before any starts on the next, so all their matches are open at once.
func (a *arena) drive(ctx context.Context, l load, steps []step, pairs []*pair, total *tally) error {
	for _, s := range steps {
		latencies := make([]time.Duration, len(pairs))
		var taken atomic.Int64
		workers, working := errgroup.WithContext(ctx)
		began := time.Now()
		for range l.inFlight {
			workers.Go(func() (err error) {
				for i := int(taken.Add(1)) - 1; i < len(pairs) && err == nil; i = int(taken.Add(1)) - 1 {
					latencies[i], err = s.take(working, pairs[i])
				}
				return err
			})
		}
		if err := workers.Wait(); err != nil {
			return err
		}
		answered := time.Since(began)
		// Reading the boards waits for quiet, so as to take no CPU from the bot, and may itself wait for a late change.
		if err := errors.Join(a.quiet(ctx, l.pause), a.verify(ctx, s, pairs), a.quiet(ctx, l.pause)); err != nil {
			return err
		}
		total.busy += max(answered, a.lastChange.Load().Sub(began))
		total.latencies = append(total.latencies, latencies...)
	}
	return nil
}

// forget frees the boards in the fake. Any later write to one is refused, and fails the run.
func (a *arena) forget(pairs []*pair) {
	for _, p := range pairs {
		a.Forget(p.board)
	}
}
