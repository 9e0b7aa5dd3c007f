// Package manage handles what a host or a moderator does to run an event, and the reminder that it sends by itself.
package manage

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/events"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/say/hosting"
	"handplay/bot/servers"
	"handplay/store"
)

// panel is an event in the hands of its host or a moderator.
type panel struct {
	*events.Event
	c       *call.Call
	pressed button.Button
	// partial is the refusal for someone who plays in it, and so may not sway how it ends.
	partial error
}

// Press takes a Manage button, or a Moderate button whose sender has been checked.
func Press(c *call.Call, pressed button.Button) error {
	if pressed.Action == button.Moderate && pressed.ID == 0 {
		return list(c, pressed.N)
	}
	step, confirmed := pressed.Step()
	if confirmed {
		return act(c, pressed, step)
	}
	p, err := records.Read(c.Book, func(r *records.Reader) (panel, error) { return open(c, r, pressed) })
	if err != nil {
		return err
	}
	if err := p.check(step); err != nil {
		return err
	}
	switch cards := cardsOf(c.Desk, c.Voice, p.Event); step {
	case "":
		c.Retell(p.menu())
	case button.StepWhomToDrop, button.StepWhoToHost:
		c.Retell(cards.Picker(pressed, p.candidates(step)))
	default:
		c.Retell(cards.Confirm(pressed, p.confirming(step), p.byModerator() && c.Rank() == chat.Administrator))
	}
	return nil
}

// open finds an unfinished event that is the sender's to manage.
func open(c *call.Call, r *records.Reader, pressed button.Button) (panel, error) {
	contest, err := c.Events.Find(r, pressed.ID)
	e, _ := contest.(*events.Event)
	switch known := e != nil && e.Server == c.Actor.Server; {
	case !known && pressed.Action == button.Moderate:
		return panel{}, cmp.Or[error](err, &refusal.Refusal{Code: refusal.UnknownID, Typed: say.ID(pressed.ID)})
	case !known || e.Phase == store.Over:
		return panel{}, cmp.Or[error](err, refusal.AlreadyOver)
	}
	p := panel{Event: e, c: c, pressed: pressed}
	switch err := r.Name(e.Named()...); {
	case err != nil:
		return p, err
	case p.byModerator():
		if p.partial = c.CheckImpartial(r, e.Contenders()...); !errors.Is(p.partial, refusal.OwnCase) {
			return p, p.partial
		}
	case referee.CheckHost(r.Roster, c.Actor, e) != nil:
		return p, call.Refuse(hosting.NotHost(c.Voice.Locale, e.ID))
	case slices.Contains(e.Contenders(), e.Host()):
		p.partial = refusal.HostPlays
	}
	return p, people.CheckBan(r, e.Server, c.In.User)
}

func (p panel) byModerator() bool { return p.pressed.Action == button.Moderate }

// check refuses a step that cannot be taken now, or not by this person.
func (p panel) check(step button.Step) error {
	switch step {
	case "", button.StepLastTime:
		return nil
	case button.StepStart:
		return p.CheckStart()
	case button.StepDrop, button.StepHandOver:
		if p.partial == nil && !slices.Contains(p.candidates(step), p.pressed.Player()) {
			return refusal.NoLongerIn
		}
	case button.StepEnd:
		if p.endsWithLastCall() {
			return nil
		}
	case button.StepWhomToDrop, button.StepWhoToHost:
	default:
		return refusal.UnknownButton
	}
	// Handing over is held back too, as the next host could do what this one may not.
	return p.partial
}

// candidates lists whom a step can concern.
func (p panel) candidates(step button.Step) []store.PlayerNo {
	switch {
	case step == button.StepWhoToHost || step == button.StepHandOver:
		return records.Without(p.Accepted(), p.Host())
	case p.byModerator():
		return p.Remaining()
	}
	return records.Without(p.Remaining(), p.Host())
}

func (p panel) endsWithLastCall() bool {
	return p.Format == store.Hill && p.Phase == store.Playing && !p.byModerator()
}

// confirming returns the button that takes a step. A moderator's end, and that of a hill, have theirs already.
func (p panel) confirming(step button.Step) button.Button {
	switch {
	case step == button.StepEnd && p.byModerator():
		return button.Button{Action: button.ConfirmEnd, ID: p.ID}
	case step == button.StepEnd && p.endsWithLastCall():
		return button.Button{Action: button.ConfirmClose, ID: p.ID}
	}
	return p.pressed.Confirmed()
}

func (p panel) menu() chat.Card {
	var steps []button.Step
	offer := func(step button.Step, useful bool) {
		if useful && p.check(step) == nil {
			steps = append(steps, step)
		}
	}
	offer(button.StepStart, true)
	offer(button.StepWhomToDrop, len(p.candidates(button.StepWhomToDrop)) > 0)
	offer(button.StepWhoToHost, len(p.candidates(button.StepWhoToHost)) > 0)
	offer(button.StepLastTime, p.Plan.Days > 0)
	offer(button.StepEnd, true)
	return cardsOf(p.c.Desk, p.c.Voice, p.Event).Menu(p.pressed, steps, p.partial != nil)
}

var logged = map[button.Step]store.LogAction{
	button.StepStart: store.DidStart, button.StepDrop: store.DidDrop, button.StepHandOver: store.DidHandOver, button.StepLastTime: store.DidStopRepeat,
}

func act(c *call.Call, pressed button.Button, step button.Step) error {
	var p panel
	return c.Change(func(u *records.Update) (err error) {
		if p, err = open(c, &u.Reader, pressed); err != nil {
			return err
		}
		if err := p.sign(u, step); err != nil {
			return err
		}
		if err := p.check(step); err != nil {
			return err
		}
		return p.take(u, step)
	}, func() chat.Card { return cardsOf(c.Desk, c.Voice, p.Event).Taken(pressed) })
}

// sign lets the press act only once, and logs a moderator's.
func (p panel) sign(u *records.Update, step button.Step) error {
	if !p.byModerator() {
		return people.OnceAs(u, p.c.Actor, p.Host())
	}
	admin, err := servers.Administer(u, p.c.Games, p.c.Actor)
	if err != nil {
		return err
	}
	return admin.Log(store.LogEntry{Action: logged[step], Subject: p.ID, Player: p.pressed.Player()})
}

func (p panel) take(u *records.Update, step button.Step) error {
	switch {
	case step == button.StepStart:
		return p.Begin(u)
	case step == button.StepDrop:
		return p.drop(u)
	case step == button.StepHandOver:
		return p.HandOver(u, p.pressed.Player(), p.byModerator())
	case step == button.StepLastTime:
		return p.StopRepeating(u)
	case step == button.StepEnd && p.confirming(step).Action == button.Manage:
		return p.CallOff(u, store.Cancelled)
	}
	return refusal.UnknownButton
}

func (p panel) drop(u *records.Update) (err error) {
	interested := []store.PlayerNo{p.Host()}
	if p.byModerator() {
		interested, err = p.c.InterestedAs(&u.Reader)
	}
	for _, player := range interested {
		p.Recuse(player)
	}
	return cmp.Or(err, p.Drop(u, p.pressed.Player()))
}

// list shows a page of the server's events, newest first.
func list(c *call.Call, page int) error {
	var all []*events.Event
	_, err := c.Read(func(r *records.Reader) error {
		server, err := r.Store.Server(c.Actor.Server)
		if err == nil {
			all, err = c.Events.On(r, server)
		}
		for _, e := range all {
			err = cmp.Or(err, r.Name(e.Host()))
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case len(all) == 0:
		return refusal.NoEvents
	case len(all) == 1:
		return Press(c, button.Button{Action: button.Moderate, ID: all[0].ID})
	}
	var listed []hosting.Event
	for _, e := range slices.Backward(all) {
		listed = append(listed, cardsOf(c.Desk, c.Voice, e))
	}
	c.Retell(hosting.List(listed, page))
	return nil
}

func cardsOf(d *call.Desk, voice say.Voice, e *events.Event) hosting.Event {
	return voice.Hosting(say.Event{Event: e.Event, Catalog: d.Games, People: voice.People(e.Server.ID, e.Roster)})
}
