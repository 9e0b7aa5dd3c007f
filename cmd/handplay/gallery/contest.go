package gallery

import (
	"cmp"
	"fmt"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// contest is a match or an event, and its board.
type contest struct {
	*stage
	id    store.ID
	board *message
}

// open runs a command that posts a board.
func (s *stage) open(host chat.User, line string, people ...chat.User) contest {
	before := len(s.messages)
	reply := s.run(host, line, people...)
	for _, c := range s.contests(before, button.Cancel, button.Join, button.Accept, button.Resign, button.Pick, button.Play) {
		return c
	}
	s.fail(fmt.Errorf("%q opened no board, and was answered %v", line, reply.last().Sections))
	return contest{s, 0, &message{}}
}

// contests lists the boards, from the nth lasting message on, that offer one of the actions.
func (s *stage) contests(n int, actions ...button.Action) (found []contest) {
	for _, m := range s.messages[n:] {
		if offers := buttons(m.card, actions...); m.Channel == s.ids.Channel && offers != nil {
			found = append(found, contest{s, offers[0].ID, m})
		}
	}
	slices.SortFunc(found, func(a, b contest) int { return cmp.Compare(a.id, b.id) }) // boards that are due together are posted in any order
	return found
}

// start has a challenge accepted by all.
func (s *stage) start(words string, players ...chat.User) contest {
	c := s.invite(words, players...)
	c.each(button.Accept, players[1:]...)
	return c
}

func (s *stage) invite(words string, players ...chat.User) contest {
	line := "hands challenge "
	for range players[1:] {
		line += "@ "
	}
	return s.open(players[0], line+words, players[1:]...)
}

func (c contest) do(by chat.User, action button.Action) *answer {
	return c.press(by, c.board, button.Button{Action: action, ID: c.id})
}

func (c contest) each(action button.Action, people ...chat.User) {
	for _, by := range people {
		c.do(by, action)
	}
}

func (c contest) showBoard(name string) { c.showPosted(name, c.board) }

func (c contest) resign(by chat.User) {
	c.tap(by, button.Button{Action: button.ConfirmResign, ID: c.id})
}

// position is a match in play.
type position struct {
	games.View
	turn int
	// seated holds seat 1's player first. The computer is the zero User.
	seated []chat.User
}

// position returns false unless the match is in play.
func (c contest) position() (p position, playing bool) {
	c.fail(c.records.View(c.ctx, func(r store.Reader) error {
		m, err := r.Match(c.id)
		if m == nil || m.Phase != store.Playing {
			return err
		}
		variant, err := c.games.Stored(games.ID(m.Terms.Game)).Configure(games.Settings(m.Terms.GameRules))
		if err != nil {
			return err
		}
		state, err := variant.Load(m.State)
		if err != nil {
			return err
		}
		p, playing = position{state.View(), m.Turn, make([]chat.User, len(m.Seats))}, true
		for i, seat := range m.Seats {
			known, err := r.Identities(seat.Player)
			if err != nil {
				return err
			}
			if seat.Player != 0 {
				p.seated[i] = c.cast[slices.IndexFunc(c.cast, func(u chat.User) bool { return u.ID == chat.UserID(known[0].User) })]
			}
		}
		return nil
	}))
	return p, playing && c.err == nil
}

// move has the first awaited player make a move at random, and reports whether there was one.
func (c contest) move() bool {
	p, playing := c.position()
	if playing {
		seat := p.Awaited()[0]
		legal := p.Legal(seat)
		c.press(p.seated[seat-1], c.board, button.Button{Action: button.Play, ID: c.id, N: p.turn, Arg: string(legal[c.dice.IntN(len(legal))])})
	}
	return playing
}

// longestMatch is more moves than any match takes.
const longestMatch = 1000

// playTo plays until a turn opens, and reports whether the match lasted that long.
func (c contest) playTo(turn int) bool {
	for range longestMatch {
		if p, playing := c.position(); !playing || p.turn >= turn {
			return playing
		}
		c.move()
	}
	c.fail(fmt.Errorf("match %d does not move on", c.id))
	return false
}

func (c contest) playOut() { c.playTo(longestMatch) }

// concede ends a match quickly, in a way that counts: after a move each, a player at random resigns.
func (c contest) concede() {
	c.move()
	c.move()
	if p, playing := c.position(); playing {
		c.resign(p.seated[c.dice.IntN(len(p.seated))])
	}
}
