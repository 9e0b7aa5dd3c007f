package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
	"handplay/store/bolt"
)

const feelMethod = `The fakes enforce the platforms' rate limits, and each call takes up to --latency. People new to the bot play Duels
under the default settings, and think for up to --thinking before a move.

- A scene is named for its platform and for how people move: pressed or typed in DMs, on the channel's boards, or in an arena.
- A scene that ends in -hog adds one person, who types moves as fast as the bot allows.
- A wait runs from the last input that it needs. The next round includes the result.
- Opening and sending 1,000 first DMs on Discord takes 2,000 calls of the global 50 a second. The board can be played meanwhile.
- Taking the buttons off an old DM comes after all other edits, so a few may still wait for that as a typed scene ends.
- Calls are averaged over all of a scene's matches, finished or not. A clock longer than --limit cannot run out.
`

// waits is how long people waited for one kind of thing.
type waits struct {
	took []time.Duration
	// unmet counts those that the scene's end cut short.
	unmet int
}

// add notes the time from an input to the first view in a room that is past a turn.
func (w *waits) add(p *performance, in *driver.Room, since time.Time, past int) {
	until := p.ended
	if at := slices.IndexFunc(p.shown[in], func(v driver.View) bool { return v.Over || v.Turn > past }); at >= 0 && p.shown[in][at].Seen.Before(until) {
		until = p.shown[in][at].Seen
	} else {
		w.unmet++
	}
	w.took = append(w.took, until.Sub(since))
}

func (p *performance) waits() (invitation, firstDM, nextRound, boardLag waits) {
	for _, d := range p.duels {
		if !d.challenged.IsZero() {
			invitation.add(p, d.room, d.challenged, -1)
		}
		for number := range d.turns {
			closed, done := d.closed(number)
			if !done {
				continue
			}
			boardLag.add(p, d.room, closed, number)
			for _, player := range d.people {
				if number == 0 {
					firstDM.add(p, player.DM, closed, 0)
				} else {
					nextRound.add(p, d.watches(player), closed, number)
				}
			}
		}
	}
	return invitation, firstDM, nextRound, boardLag
}

// staleDMs counts the DMs with live move buttons for a turn that is past.
func (d *duel) staleDMs() (stale int) {
	board := d.room.Views()
	for _, p := range d.people {
		for _, v := range p.DM.Views() {
			_, closed := d.closed(v.Turn)
			// A typist's DM asks for nothing that can go out of date, and so has no Resign.
			if v.Turn > 0 && v.Offers(button.Resign) && (closed || slices.ContainsFunc(board, isOver)) {
				stale++
			}
		}
	}
	return stale
}

// countForfeits counts the matches that ended in any way but by play.
func (p *performance) countForfeits(ctx context.Context, path string) error {
	return withStore(path, func(records *bolt.Store) error {
		return records.View(ctx, func(r store.Reader) error {
			for _, d := range p.duels {
				for _, board := range d.room.Views() {
					result, err := r.Result(board.Of)
					if err != nil {
						return err
					}
					if result == nil && board.Over || result != nil && result.Ending != store.PlayedOut {
						p.forfeits++
					}
				}
			}
			return nil
		})
	})
}

// charge is the calls made under one of a platform's allowances.
type charge struct {
	allowance string
	calls     int
}

func charges(platform driver.Platform) (all []charge) {
	if slack, ok := platform.(*driver.Slack); ok {
		for _, method := range []string{"chat.update", "chat.postMessage", "chat.postEphemeral", "chat.delete", "conversations.open", "users.info", "response_url"} {
			all = append(all, charge{method, slack.Fake.Calls(method)})
		}
		return all
	}
	global, free := charge{allowance: "the global 50 a second"}, charge{allowance: "interaction tokens"}
	for route, calls := range platform.(*driver.Discord).Fake.Stats().Calls {
		if route == discordtest.RouteCallback || strings.Contains(string(route), "/webhooks/") {
			free.calls += calls
		} else {
			global.calls += calls
		}
	}
	return []charge{global, free}
}

func rateLimited(platform driver.Platform) int {
	if slack, ok := platform.(*driver.Slack); ok {
		return slack.Fake.RateLimited()
	}
	return platform.(*driver.Discord).Fake.Stats().RateLimited
}

// cells gives the wait at a quantile, and judges it if there is a target. One that was cut short meets none.
func (w waits) cells(q float64, limit time.Duration) []string {
	if len(w.took) == 0 {
		return []string{"never began", "", "**no**"}
	}
	cells := noMore(limit.Seconds(), "s").judge(quantile(w.took, q).Seconds())
	if w.unmet > 0 {
		cells[0] = fmt.Sprintf("%s or more (%d of %d never came)", cells[0], w.unmet, len(w.took))
		cells[2] = "**no**"
	}
	if limit == 0 {
		cells[1], cells[2] = "", ""
	}
	return cells
}

func reportFeel(out io.Writer, played []*performance) {
	waited := table{{"Scene", "Wait for", "Measured", "Target", "Met"}}
	counts := table{{"Scene", "Matches finished", "429s", "Forfeits", "DMs left offering a past turn", "Calls for a match"}}
	for _, p := range played {
		if counts = append(counts, p.counts()); p.inArena {
			waited = append(waited, p.arena.rows()...)
			continue
		}
		add := func(what string, w waits, q float64, limit time.Duration) {
			waited = append(waited, append([]string{p.name, what}, w.cells(q, limit)...))
		}
		invitation, firstDM, nextRound, boardLag := p.waits()
		add("the invitation, p95", invitation, 0.95, time.Second)
		if p.way == onBoards {
			add("the next round, at worst", nextRound, 1, time.Second)
		} else {
			add("the first DM, p95", firstDM, 0.95, p.firstDM)
			add("the next round, p95", nextRound, 0.95, time.Second)
			add("the spectators' board, p95", boardLag, 0.95, 0)
		}
	}
	fmt.Fprintf(out, "## What players wait for\n\n%s\n%s\n%s\n", feelMethod, waited, counts)
}

func (p *performance) counts() []string {
	matches, finished, stale := p.matches, 0, 0
	for _, d := range p.duels {
		if stale += d.stale; slices.ContainsFunc(p.shown[d.room], isOver) {
			finished++
		}
	}
	forfeits, staleDMs := strconv.Itoa(p.forfeits), strconv.Itoa(stale)
	if p.inArena {
		matches, finished = p.arena.counts()
		forfeits, staleDMs = "", "" // it is stopped in mid-play
	}
	var calls []string
	for _, c := range p.calls {
		// The hog's calls are no match's.
		if c.calls > 0 && !p.hog {
			calls = append(calls, c.allowance+": "+figure(float64(c.calls)/float64(matches)))
		}
	}
	return []string{
		p.name, fmt.Sprintf("%d of %d", finished, matches),
		strconv.Itoa(p.rateLimited), forfeits, staleDMs, strings.Join(calls, ", "),
	}
}
