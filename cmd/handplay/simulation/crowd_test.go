package simulation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// crowd is the people of a world. They know nothing but what the cards that they are shown stand for.
type crowd struct {
	*world
	people  []*person
	servers []chat.ServerID
	admins  map[chat.ServerID]*person
	// quota is how many matches they want to play.
	quota int
	// boards holds a board of each match and event, oldest first.
	boards []*message
	typed  map[*person]*intent
}

func newCrowd(w *world, quota int) *crowd {
	c := &crowd{world: w, quota: quota, admins: map[chat.ServerID]*person{}, typed: map[*person]*intent{}}
	for i := range 12 + w.random.IntN(30) {
		p := w.person(fmt.Sprint("member", i))
		p.closedDMs, p.cheats = w.strikes(closedDMs), w.chance(0.2)
		p.Unseen = !w.quirks.announces && w.chance(0.1)
		c.people = append(c.people, p)
	}
	for i, admin := range c.people[:1+w.random.IntN(4)] {
		admin.manages = chat.ServerID(fmt.Sprint("server", i))
		c.servers, c.admins[admin.manages] = append(c.servers, admin.manages), admin
	}
	return c
}

func (c *crowd) satisfied() bool { return c.counts["matches"] >= c.quota }

func (c *crowd) some(n int) []*person {
	chosen := make([]*person, n)
	for i, index := range c.random.Perm(len(c.people))[:n] {
		chosen[i] = c.people[index]
	}
	return chosen
}

const exports = "exports"

// bustle starts something every few seconds, until enough matches have been played.
func (c *crowd) bustle() {
	if c.satisfied() {
		return
	}
	c.after(c.between(0, 4*time.Second), c.bustle)
	server, people := oneOf(c.world, c.servers...), c.some(8)
	game := oneOf(c.world, "duel", "fiveten", "chopsticks", "rps")
	rules := oneOf(c.world, "", "", "", "", "", "dms=off", "dms=off", "dms=off", "dms=off", "dms=off", "dms=off", "clock=15s", "clock=10m", "best_of=3", "rated=off", "penalty=coffee")
	amongFriends := c.chance(0.15) || c.often == guestPlay
	run := func(server chat.ServerID, line string) {
		i := c.intend(people[0], server, command(chat.Hands, line, people[1:1+strings.Count(line, "@")]...))
		if amongFriends && server != "" {
			c.asGuest(i)
		}
		c.submit(i)
	}
	challenge := func(opponents int, terms string) {
		run(server, "challenge "+strings.Repeat("@ ", opponents)+terms+" "+rules)
	}
	c.misbehave(people[6], people[7], server)
	if c.often == exports {
		c.submit(c.intend(c.admins[server], server, command(chat.Admin, "export")))
	}
	switch roll := c.random.IntN(100); {
	case roll == 57, c.often == arenas && roll < 30:
		run(server, "tournament "+game+" arena length=3m "+oneOf(c.world, "", "", "start=70s invite=1m ")+rules)
	case roll == 55, roll == 56, c.often == schedules && roll < 30:
		run(server, c.scheduleLine(game, rules))
	case roll < 6:
		run(server, "decide "+strings.Repeat("@ ", c.random.IntN(5))+oneOf(c.world, "", "buys the coffee"))
	case roll < 58:
		challenge(1, game)
	case roll < 62:
		challenge(1, oneOf(c.world, "fiveten calling=turns", "fiveten fouls=strict", "duel hp=8"))
	case roll < 67:
		challenge(2+c.random.IntN(6), oneOf(c.world, "duel", "duel", "rps", "rps goal=loser"))
	case roll < 75:
		challenge(0, game)
	case roll < 76:
		challenge(2+c.random.IntN(3), "fiveten")
	case roll < 85:
		run(oneOf(c.world, server, ""), "practice "+game+" "+oneOf(c.world, "easy", "normal", "perfect", "reader")+" "+rules)
	case roll < 86:
		run(server, "hill "+game+" "+rules)
	case roll < 89:
		run(server, "tournament "+game+" "+oneOf(c.world, "knockout", "league")+" "+rules)
	case roll < 90:
		run(server, "forget")
	case roll < 93:
		run(server, oneOf(c.world, "leaderboard", "stats", "play", "resign", "settings dms off", "settings dms on"))
	default:
		c.moderate(people[0])
	}
}

func (c *crowd) say(p *person, server chat.ServerID, line string, mentioned ...*person) {
	c.submit(c.intend(p, server, command(chat.Hands, line, mentioned...)))
}

func (c *crowd) moderate(whom *person) {
	if len(c.boards) == 0 {
		return
	}
	old, recent := oneOf(c.world, c.boards...), oneOf(c.world, c.boards[max(0, len(c.boards)-8):]...)
	server, line := old.server, command(chat.Admin, fmt.Sprint("void ", old.about))
	switch c.random.IntN(10) {
	case 0, 1:
		line = command(chat.Admin, "void @", whom)
	case 2:
		line = command(chat.Admin, oneOf(c.world, "export", "log"))
	case 3:
		line = command(chat.Admin, "season")
	case 4, 5:
		server, line = recent.server, command(chat.Admin, fmt.Sprint("end ", recent.about))
	}
	if server != "" {
		c.submit(c.intend(c.admins[server], server, line))
	}
}

// notice lets people react to a card that has just appeared.
func (c *crowd) notice(m *message) {
	if m.about == 0 {
		// A question: a second step, which match, or a confirmation.
		answers := slices.Concat(buttonsOf(m.card, button.Pick, button.Play), buttonsOf(m.card, confirmations...), managing(m.card))
		if m.ID != "" && m.reader != nil && c.chance(0.3) {
			answers = append(answers, buttonsOf(m.card, button.Accept, button.DMMe)...)
		}
		if m.reader == nil && len(buttonsOf(m.card, button.MyBoard)) > 0 {
			c.answerBoardPing(m)
		}
		if len(answers) > 0 && m.reader != nil {
			c.after(c.between(0, 2*time.Second), func() { c.submit(c.press(m.reader, m, oneOf(c.world, answers...).Encode())) })
		}
		return
	}
	if m.reader == nil && !slices.Contains(c.boards, m) {
		c.boards = append(c.boards, m)
	}
	if !m.isPrivate() || m.isPrivateBoard() {
		c.lookLater(m, 0)
	}
}

// lookLater comes back to a message at longer and longer intervals, until it changes.
func (c *crowd) lookLater(m *message, fruitless int) {
	m.looks++
	planned := m.looks
	c.after(c.between(0, 3*time.Second)+time.Duration(fruitless*fruitless)*2*time.Second, func() {
		if planned == m.looks && m.deleted.IsZero() && c.look(m) && fruitless < 8 {
			c.lookLater(m, fruitless+1)
		}
	})
}

func (m *message) visibleTo(p *person) bool { return m.reader == nil || m.reader == p }

// try presses a button if the message has it.
func (c *crowd) try(p *person, m *message, action button.Action) {
	if found := buttonsOf(m.card, action); len(found) > 0 && m.visibleTo(p) {
		c.submit(c.press(p, m, found[0].Encode()))
	}
}

// look acts on a board, and reports whether it is worth another look.
func (c *crowd) look(m *message) bool {
	if c.ledger.histories[m.about] == nil {
		return false
	}
	v, anyone := c.ledger.histories[m.about].versions[m.version], oneOf(c.world, c.people...)
	named, _ := c.guests(v)
	if m.isPrivate() {
		return m.isPrivateBoard() && c.lookAtPrivateBoard(m, v)
	}
	c.maybeBan(v, named)
	if v.event != nil && sleeps(v) && c.satisfied() && len(v.event.Entrants) == 0 {
		return false // or they would play each repeat early, for ever
	}
	c.host(m, v)
	switch {
	case v.Phase == store.Over:
		if len(named) > 0 && !c.satisfied() && c.chance(0.12) {
			c.try(named[0], m, oneOf(c.world, button.Rematch, button.Rematch, button.Rematch, button.Resign))
		}
		return false
	case v.deciding():
		c.decide(m, v, anyone)
		return true
	case v.Phase == store.Gathering:
		c.gather(m, v, anyone)
		return !c.chance(0.1)
	case v.event != nil && v.event.Format == store.Arena:
		c.attendArena(m, v, anyone)
		return false
	case v.event != nil:
		c.attendEvent(m, v, anyone)
		return false
	}
	awaited := slices.DeleteFunc(c.awaited(v), func(p *person) bool { return !m.visibleTo(p) })
	if len(awaited) > 1 && c.chance(0.6) {
		awaited = []*person{oneOf(c.world, awaited...)}
	} else if len(awaited) > 1 {
		c.counts["bursts of simultaneous moves"]++
	}
	for _, p := range awaited {
		c.play(p, m)
	}
	if len(awaited) > 0 && c.chance(0.02) {
		c.play(oneOf(c.world, anyone, oneOf(c.world, append(named, anyone)...)), m)
	}
	if v.Guest && c.chance(0.1) {
		c.try(oneOf(c.world, append(named, anyone)...), m, oneOf(c.world, button.MatchRules, button.Resign))
	}
	return len(awaited) > 0 || v.Guest && c.chance(0.5)
}

func (c *crowd) decide(m *message, v *version, anyone *person) {
	in, invited := c.guests(v)
	switch roll, host := c.random.IntN(100), c.hostOf(v); {
	case host == nil:
	case roll < 12:
		c.try(host, m, oneOf(c.world, button.Start, button.Start, button.Start, button.Cancel))
	default:
		for _, p := range slices.Concat(in, invited, []*person{anyone}) {
			if c.chance(0.5) && (v.match.FirstPicks[c.playerIn(v, p)] == "" || c.chance(0.1)) {
				c.play(p, m)
			}
		}
	}
}

func (c *crowd) gather(m *message, v *version, anyone *person) {
	host := c.hostOf(v)
	in, invited := c.guests(v)
	switch roll := c.random.IntN(100); {
	case host == nil || host.spams || roll < 2:
	case roll < 4:
		c.try(host, m, button.Cancel)
	case len(invited) > 0 && roll < 8:
		c.try(oneOf(c.world, invited...), m, button.Decline)
	case len(invited) > 0:
		for _, p := range invited {
			c.try(p, m, button.Accept)
		}
	case roll < 10:
		c.try(oneOf(c.world, append(in, anyone)...), m, button.Leave)
	case roll < 15:
		c.try(host, m, button.AddComputer)
	case roll < 45:
		c.try(host, m, button.Start)
	case roll < 60 && len(buttonsOf(m.card, button.MyBoard)) > 0:
		c.try(oneOf(c.world, append(in, anyone)...), m, button.MyBoard) // I'm here
	default:
		c.try(anyone, m, button.Join)
	}
}

func (c *crowd) attendEvent(m *message, v *version, anyone *person) {
	named, _ := c.guests(v)
	switch roll := c.random.IntN(100); {
	case roll < 15:
		c.try(c.hostOf(v), m, button.Close)
	case roll < 25:
		c.try(oneOf(c.world, append(named, anyone)...), m, button.Leave)
	case roll < 35:
		c.try(anyone, m, button.Join)
	}
}

// away reports whether someone sits out a turn. The answer is the same each time that they look.
func (c *crowd) away(p *person, turn button.Button) bool {
	who := uint64(slices.Index(c.people, p))<<40 | uint64(turn.ID)<<16
	return rand.NewPCG(c.seed, who).Uint64()%50 == 0 || rand.NewPCG(c.seed, who|uint64(turn.N)).Uint64()%100 == 0
}

// play makes a move in one of the ways that there are.
func (c *crowd) play(p *person, board *message) {
	on, roll := board, c.random.IntN(100)
	if dm := p.dms[board.about]; dm != nil && dm.deleted.IsZero() && roll < 25 {
		on = dm
	}
	card := on.card
	if c.chance(0.03) {
		card = on.previous
	}
	moves := buttonsOf(card, button.Pick)
	if len(moves) == 0 || !on.visibleTo(p) || p.spams || c.away(p, moves[0]) || c.dodging(p, c.ledger.histories[board.about]) {
		return
	}
	move := oneOf(c.world, moves...)
	// One typed move at a time keeps it plain which input made which move.
	canType := c.typed[p] == nil || c.typed[p].pending == 0
	switch {
	case roll == 99:
		c.try(p, on, button.Resign)
	case roll == 98:
		c.try(p, on, button.DMMe)
	case roll == 97 && c.chance(0.3):
		c.try(p, on, button.Run) // stops the DMs
	case roll >= 88 && canType && !p.closedDMs:
		c.typed[p] = c.submit(c.typeMove(p, "", move.Arg))
	case roll >= 83 && canType:
		c.typed[p] = c.submit(c.typeBeside(p, board, move.Arg))
	default:
		c.submit(c.press(p, on, move.Encode()))
	}
}
