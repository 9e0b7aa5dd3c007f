package commands

import (
	"cmp"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// managePanel is an event as its host or a moderator manages it.
type managePanel struct {
	*tournament.Event
	req     *request.Request
	pressed button.Button
	// conflict is the refusal for someone who plays in it, and so may not sway how it ends.
	conflict error
}

// PressManage takes a Manage button, or a Moderate button whose sender has been checked.
func PressManage(req *request.Request, pressed button.Button) error {
	if pressed.Action == button.Moderate && pressed.ID == 0 {
		return listEvents(req, pressed.N)
	}
	step, confirmed := pressed.Step()
	if step == button.StepEdit {
		return askEdit(req, pressed)
	} else if confirmed {
		return takeStep(req, pressed, step)
	}
	p, err := txn.Read(req.DB, func(r *txn.Reader) (managePanel, error) { return openPanel(req, r, pressed) })
	if err != nil {
		return err
	}
	if err := p.check(step); err != nil {
		return err
	}
	switch cards := eventCards(req.Services, req.Render, p.Event); step {
	case "":
		req.AnswerInPlace(p.menu())
	case button.StepWhomToDrop, button.StepWhoToHost:
		req.AnswerInPlace(cards.Picker(pressed, p.candidates(step)))
	default:
		req.AnswerInPlace(cards.Confirm(pressed, p.confirming(step), p.costsTitle(step)))
	}
	return nil
}

// openPanel finds an unfinished event that is the sender's to manage.
func openPanel(req *request.Request, r *txn.Reader, pressed button.Button) (managePanel, error) {
	contest, err := req.Tournaments.Find(r, pressed.ID)
	e, _ := contest.(*tournament.Event)
	switch known := e != nil && e.Server == req.Actor.Server; {
	case !known && pressed.Action == button.Moderate:
		return managePanel{}, cmp.Or[error](err, &refusal.Refusal{Code: refusal.UnknownID, Typed: render.ID(pressed.ID)})
	case !known || e.Phase == store.Over:
		return managePanel{}, cmp.Or[error](err, refusal.AlreadyOver)
	}
	p := managePanel{Event: e, req: req, pressed: pressed}
	switch err := r.LoadNames(e.Named()...); {
	case err != nil:
		return p, err
	case p.byModerator():
		if p.conflict = req.CheckImpartial(r, e.Contenders()...); !errors.Is(p.conflict, refusal.OwnCase) {
			return p, p.conflict
		}
	case match.CheckHost(r.Roster, req.Actor, e) != nil:
		return p, request.Refuse(render.NotHost(req.Render.Locale, e.ID))
	case slices.Contains(e.Contenders(), e.Host()):
		p.conflict = refusal.HostPlays
	}
	return p, people.CheckBan(r, e.Server, req.In.User)
}

func (p managePanel) byModerator() bool { return p.pressed.Action == button.Moderate }

// check refuses a step that cannot be taken now, or not by this person.
func (p managePanel) check(step button.Step) error {
	switch step {
	case "", button.StepLastTime:
		return nil
	case button.StepStart:
		return p.CheckStart()
	case button.StepEdit:
		return p.CheckEdit()
	case button.StepDrop, button.StepHandOver:
		if p.conflict == nil && !slices.Contains(p.candidates(step), p.pressed.Player()) {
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
	return p.conflict
}

// candidates lists whom a step can concern.
func (p managePanel) candidates(step button.Step) []store.PlayerNo {
	switch {
	case step == button.StepWhoToHost || step == button.StepHandOver:
		return txn.Without(p.Accepted(), p.Host())
	case p.byModerator():
		return p.Remaining()
	}
	return txn.Without(p.Remaining(), p.Host())
}

func (p managePanel) endsWithLastCall() bool {
	return p.Format == store.Hill && p.Phase == store.Playing && !p.byModerator()
}

// confirming returns the button that takes a step. A moderator's end, and that of a hill, have theirs already.
func (p managePanel) confirming(step button.Step) button.Button {
	switch {
	case step == button.StepEnd && p.byModerator():
		return button.Button{Action: button.ConfirmEnd, ID: p.ID}
	case step == button.StepEnd && p.endsWithLastCall():
		return button.Button{Action: button.ConfirmClose, ID: p.ID}
	}
	return p.pressed.Confirmed()
}

func (p managePanel) menu() chat.Card {
	var steps []button.Step
	offer := func(step button.Step, useful bool) {
		if useful && p.check(step) == nil {
			steps = append(steps, step)
		}
	}
	offer(button.StepStart, true)
	offer(button.StepEdit, true)
	offer(button.StepWhomToDrop, len(p.candidates(button.StepWhomToDrop)) > 0)
	offer(button.StepWhoToHost, len(p.candidates(button.StepWhoToHost)) > 0)
	offer(button.StepLastTime, p.Plan.Days > 0)
	offer(button.StepEnd, true)
	return eventCards(p.req.Services, p.req.Render, p.Event).Menu(p.pressed, steps, p.conflict != nil)
}

var logged = map[button.Step]store.LogAction{
	button.StepStart: store.DidStart, button.StepEdit: store.DidEdit, button.StepDrop: store.DidDrop, button.StepHandOver: store.DidHandOver, button.StepLastTime: store.DidStopRepeat,
}

func takeStep(req *request.Request, pressed button.Button, step button.Step) error {
	var p managePanel
	return req.Change(func(u *txn.Update) (err error) {
		if p, err = openPanel(req, &u.Reader, pressed); err != nil {
			return err
		}
		if err := p.deduplicateAndLog(u, step); err != nil {
			return err
		}
		if err := p.check(step); err != nil {
			return err
		}
		if err := p.recuse(u, step); err != nil {
			return err
		}
		return p.take(u, step)
	}, func() chat.Card { return eventCards(req.Services, req.Render, p.Event).Taken(pressed) })
}

// deduplicateAndLog lets the press act only once, and logs a moderator's.
func (p managePanel) deduplicateAndLog(u *txn.Update, step button.Step) error {
	if !p.byModerator() {
		return people.DeduplicateAs(u, p.req.Actor, p.Host())
	}
	admin, err := servers.Administer(u, p.req.Games, p.req.Actor)
	if err != nil {
		return err
	}
	return admin.Log(store.LogEntry{Action: logged[step], Subject: p.ID, Player: p.pressed.Player()})
}

func (p managePanel) take(u *txn.Update, step button.Step) error {
	switch {
	case step == button.StepStart:
		return p.Start(u, p.req.Actor.Among(u.Roster, p.Accepted()...))
	case step == button.StepDrop:
		return p.Drop(u, p.pressed.Player())
	case step == button.StepHandOver:
		return p.HandOver(u, p.pressed.Player(), p.byModerator())
	case step == button.StepLastTime:
		return p.StopRepeating(u)
	case step == button.StepEnd && p.confirming(step).Action == button.Manage:
		return p.CallOff(u, store.Cancelled)
	}
	return refusal.UnknownButton
}

// recuse keeps whoever takes a step from gaining by it. A host may start their own event or hand it over, but not choose their rivals.
func (p managePanel) recuse(u *txn.Update, step button.Step) error {
	if !p.costsTitle(step) {
		return nil
	}
	if !p.byModerator() {
		p.Recuse(p.Host())
		return nil
	}
	numbers, err := p.req.ModeratorNumbers(&u.Reader)
	for _, number := range numbers {
		p.Recuse(number)
	}
	return err
}

func (p managePanel) costsTitle(step button.Step) bool {
	if p.Format == store.Decision {
		return false
	} else if !p.byModerator() {
		return step == button.StepDrop
	}
	return p.req.Moderating() && slices.Contains([]button.Step{button.StepDrop, button.StepStart, button.StepHandOver, button.StepEdit}, step)
}

// listEvents shows a page of the server's events, newest first.
func listEvents(req *request.Request, page int) error {
	var all []*tournament.Event
	_, err := req.Read(func(r *txn.Reader) error {
		server, err := r.Store.Server(req.Actor.Server)
		if err == nil {
			all, err = req.Tournaments.OpenEvents(r, server)
		}
		for _, e := range all {
			err = cmp.Or(err, r.LoadNames(e.Host()))
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case len(all) == 0:
		return refusal.NoEvents
	case len(all) == 1:
		return PressManage(req, button.Button{Action: button.Moderate, ID: all[0].ID})
	}
	var listed []render.ManagedEvent
	for _, e := range slices.Backward(all) {
		listed = append(listed, eventCards(req.Services, req.Render, e))
	}
	req.AnswerInPlace(render.EventList(listed, page))
	return nil
}

func eventCards(svc *request.Services, renderer render.Renderer, e *tournament.Event) render.ManagedEvent {
	return renderer.Hosting(render.Event{Event: e.Event, Catalog: svc.Games, People: renderer.People(e.Server.ID, e.Roster)})
}
