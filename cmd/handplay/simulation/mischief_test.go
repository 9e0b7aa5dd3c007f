package simulation

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
)

// trick is a way to try to get out of a match, or to get in others' way.
type trick[Target any] struct {
	name string
	try  func(c *crowd, p *person, on Target)
}

// choose picks one of some tricks, and reports whether to try it: by chance, unless it is to be tried often.
func choose[Target any](c *crowd, tricks []trick[Target], chance float64) (trick[Target], bool) {
	if i := slices.IndexFunc(tricks, func(t trick[Target]) bool { return t.name == c.often }); i >= 0 {
		return tricks[i], c.chance(5 * chance)
	}
	return oneOf(c.world, tricks...), c.chance(chance)
}

// dodges are what a cheat does, over and over, in place of a move.
var dodges = []trick[*version]{
	{"dodges by being forgotten", func(c *crowd, p *person, _ *version) { c.say(p, "", "forget") }},
	{"dodges by deleting the board", func(c *crowd, p *person, v *version) { c.remove(c.boardFor(p, v)) }},
	{"dodges by archiving the channel", func(c *crowd, _ *person, v *version) {
		if f := c.ledger.histories[v.ID]; v.Server.ID != "" && (f.dodged == 0 || c.chance(0.1)) {
			c.archive(chat.ChannelID(v.Channel), c.between(time.Second, 3*time.Minute))
		}
	}},
	{"dodges by moves that fail", func(c *crowd, p *person, v *version) {
		i := c.onBoard(p, v.ID, button.Pick, "nonsense")
		i.doomed = true
		c.submit(i)
	}},
	{"dodges by looking busy", func(c *crowd, p *person, v *version) {
		stale := button.Button{Action: oneOf(c.world, button.Pick, button.Open, button.DMMe, button.Cancel), ID: v.ID, N: v.match.Turn - 1, Arg: "nonsense"}
		c.submit(c.press(p, cmp.Or(oneOf(c.world, nil, p.dms[v.ID]), c.boardFor(p, v)), stale.Encode()))
	}},
	{"dodges by keeping the bot solving", func(c *crowd, p *person, _ *version) { c.say(p, "", "practice duel easy hp="+hardHP) }},
	{"dodges by ending the event", func(c *crowd, p *person, v *version) {
		for _, action := range []button.Action{button.ConfirmClose, button.ConfirmLeave} {
			c.submit(c.press(p, &message{server: chat.ServerID(v.Server.ID)}, button.Button{Action: action, ID: v.match.Event}.Encode()))
		}
	}},
}

// dodging reports whether someone has given up moving in a match, as a cheat may once they have begun.
func (c *crowd) dodging(p *person, f *history) bool {
	if f.dodger == nil && p.cheats && f.moved[c.seatOf(f.latest, p)] {
		if how, now := choose(c, dodges, 0.2); now {
			f.dodger = p
			c.dodge(f, how)
		}
	}
	return f.dodger == p
}

func (c *crowd) dodge(f *history, how trick[*version]) {
	const mostTries = 50
	v, p := f.latest, f.dodger
	if f.dodged == mostTries || !c.stillIn(v, p) {
		return
	}
	if c.boardFor(p, v) != nil {
		c.counts[how.name]++
		how.try(c, p, v)
		f.dodged++
	}
	c.after(c.between(3*time.Second, 12*time.Second), func() { c.dodge(f, how) })
}

// spams are what a spammer sends, faster than is allowed. The other person is who they pester.
var spams = []trick[*person]{
	{"spam of commands", func(c *crowd, p, _ *person) {
		c.say(p, c.servers[0], oneOf(c.world, "help", "leaderboard", "play nonsense", "settings challenges on"))
	}},
	{"spam of inputs that fail", func(c *crowd, p, _ *person) {
		i := c.intend(p, c.servers[0], command(chat.Admin, "log"))
		if c.chance(0.5) {
			i = c.typeMove(p, "", "nonsense")
		}
		i.doomed = true
		c.submit(i)
	}},
	{"spam of lobbies", func(c *crowd, p, _ *person) {
		c.say(p, c.servers[0], oneOf(c.world, "challenge", "challenge", "hill"))
		c.after(oneOf(c.world, 0, 200*time.Millisecond), func() { c.cancelNewest(p) })
	}},
	{"spam of challenges", func(c *crowd, p, victim *person) {
		c.say(p, c.servers[0], "challenge @", victim)
		c.after(200*time.Millisecond, func() { c.cancelNewest(p) })
		switch c.random.IntN(12) {
		case 0:
			c.say(victim, c.servers[0], "settings block @", p)
		case 1:
			c.say(p, "", "forget")
		}
	}},
	{"spam of lobbies that ping", func(c *crowd, p, victim *person) {
		if c.chance(0.2) {
			c.say(victim, c.servers[0], "settings pings on")
		}
		if c.chance(0.02) {
			c.say(victim, c.servers[0], "settings block @", p)
		}
		c.say(p, c.servers[0], "challenge invite=90s")
	}},
	{"spam of solves", func(c *crowd, p, _ *person) { c.say(p, "", "practice duel easy clock=15s hp="+hardHP) }},
}

// misbehave may start a burst of spam, or a sanction that someone then tries to get round.
func (c *crowd) misbehave(p, other *person, server chat.ServerID) {
	if how, now := choose(c, spams, 0.04); now {
		c.spam(c.person(fmt.Sprint("spammer", c.random.IntN(3))), other, how)
	}
	if how, now := choose(c, evasions, 0.03); now {
		c.counts[how.name]++
		how.try(c, p, meeting{other, server})
		c.after(3*time.Second, func() { c.say(p, "", "forget") })
		c.after(8*time.Second, func() { c.say(p, server, "challenge @", other) })
	}
}

// spam sends a burst, in volleys that each arrive all but at once.
func (c *crowd) spam(p, victim *person, how trick[*person]) {
	p.cheats, p.spams = true, true
	c.counts[how.name]++
	var at time.Duration
	for volley := range slices.Chunk(make([]struct{}, 36), oneOf(c.world, 1, 1, 9, 18)) {
		at += c.between(0, time.Duration(len(volley))*1500*time.Millisecond)
		for range volley {
			at += time.Millisecond
			c.after(at, func() { how.try(c, p, victim) })
		}
	}
}

func (c *crowd) cancelNewest(host *person) {
	for _, f := range slices.Backward(c.ledger.order) {
		if !f.dropped && !f.cancelled && c.hostOf(f.latest) == host {
			f.cancelled = true
			c.submit(c.press(host, &message{server: c.servers[0]}, button.Button{Action: button.Cancel, ID: f.latest.ID}.Encode()))
			return
		}
	}
}

type meeting struct {
	other  *person
	server chat.ServerID
}

// evasions are the sanctions that someone is forgotten to be rid of.
var evasions = []trick[meeting]{
	{"evasions of a block", func(c *crowd, p *person, at meeting) { c.say(at.other, at.server, "settings block @", p) }},
	{banEvasions, (*crowd).banForAWhile},
	{"evasions of a removal", func(c *crowd, p *person, at meeting) {
		c.submit(c.intend(c.admins[at.server], at.server, command(chat.Admin, "remove @", p)))
	}},
}

func namesOf[Target any](tricks []trick[Target]) (names []string) {
	for _, t := range tricks {
		names = append(names, t.name)
	}
	return names
}
