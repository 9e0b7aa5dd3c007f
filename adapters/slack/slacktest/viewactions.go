package slacktest

import (
	"encoding/json"
	"fmt"
	"slices"
)

const maxModals = 3

// Home is the person's App Home, once the app has published it.
func (u *User) Home() (View, bool) { return u.look(func() *view { return u.home }) }

// Modal is the modal that the person has open.
func (u *User) Modal() (View, bool) { return u.look(u.modal) }

func (u *User) look(at func() *view) (View, bool) {
	u.w.s.mu.Lock()
	defer u.w.s.mu.Unlock()
	if v := at(); v != nil {
		return v.snapshot(), true
	}
	return View{}, false
}

// OpenHome opens the app's Home tab.
func (u *User) OpenHome() *Delivery {
	s := u.w.s
	s.mu.Lock()
	defer s.mu.Unlock()
	if u.Outsider || u.w.install.revoked != "" {
		return s.impossible("%s does not have the app", u.Name)
	}
	event := object{"type": "app_home_opened", "user": u.ID, "channel": u.dm.ID, "tab": "home", "event_ts": s.newTS()}
	if u.home != nil {
		event["view"] = u.home.wire()
	}
	d := u.w.newEvent(event.json())
	d.expects = []*waiters{&u.awaiting[OnHome]}
	return s.send(d)
}

// inView acts on a view that the person can still see.
func (u *User) inView(id string, act func(*view) *Delivery) *Delivery {
	s := u.w.s
	s.mu.Lock()
	defer s.mu.Unlock()
	v := s.views[id]
	if v == nil || v != u.home && v != u.modal() || u.w.install.revoked != "" {
		return s.impossible("%s cannot see view %q", u.Name, id)
	}
	return act(v)
}

// PressView presses the button with this label on App Home or in a modal, as it stands now.
func (u *User) PressView(on View, label string) *Delivery {
	s := u.w.s
	return u.inView(on.ID, func(v *view) *Delivery {
		return s.withButton(v.Content, label, func(b Button) *Delivery { return v.act(s.buttonAction(b)) })
	})
}

// PressViewRaw sends any button as pressed on the view.
func (u *User) PressViewRaw(on View, b Button) *Delivery {
	return u.inView(on.ID, func(v *view) *Delivery { return v.act(u.w.s.buttonAction(b)) })
}

// Choose sets a field that tells the app at once, such as a menu in an actions block.
func (u *User) Choose(on View, field string, values ...string) *Delivery {
	s := u.w.s
	return u.inView(on.ID, func(v *view) *Delivery {
		f, err := v.fill(field, values)
		if err != nil {
			return s.impossible("%v", err)
		}
		if !f.dispatches {
			return s.impossible("%q is sent only on submission", field)
		}
		return v.act(s.menuAction(*f))
	})
}

func (v *view) newInteraction(kind string) (*Delivery, object) {
	u := v.user
	d := u.newInteraction(interactiveEnvelope)
	d.expects = append(d.expects, &u.awaiting[v.surface], &u.awaiting[InDM])
	o := d.interactive(kind, u.w)
	o["view"] = v.wire()
	return d, o
}

func (v *view) act(action object) *Delivery {
	d, o := v.newInteraction("block_actions")
	o["container"], o["actions"] = object{"type": "view", "view_id": v.ID}, []object{action}
	d.payload = o.json()
	return d.s.send(d)
}

// Fill sets a field of the open modal, named by its label, block id or action id, to a text, an
// option's label or value, or user or channel ids. With no values it clears the field.
func (u *User) Fill(field string, values ...string) error {
	u.w.s.mu.Lock()
	defer u.w.s.mu.Unlock()
	if u.modal() == nil {
		return fmt.Errorf("%w: no modal is open", ErrImpossible)
	}
	if _, err := u.modal().fill(field, values); err != nil {
		return fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	return nil
}

func (v *view) fill(name string, values []string) (*Field, error) {
	for i := range v.Fields {
		if f := &v.Fields[i]; f.Label == name || f.BlockID == name || f.ActionID == name {
			return f, f.set(values)
		}
	}
	return nil, fmt.Errorf("no field %q", name)
}

// CloseModal dismisses the open modal.
func (u *User) CloseModal() {
	u.w.s.mu.Lock()
	defer u.w.s.mu.Unlock()
	u.closeModals(max(0, len(u.modals)-1), byPerson)
}

// Submit submits the open modal. Its answer is the modal closing, changing or showing errors.
func (u *User) Submit() *Delivery {
	open, _ := u.Modal()
	return u.inView(open.ID, func(v *view) *Delivery {
		if v.SubmitLabel == "" {
			return u.w.s.impossible("the modal has no submit button")
		}
		for _, f := range v.Fields {
			if !f.Optional && len(f.Values) == 0 {
				return u.w.s.impossible("%q is required", f.Label)
			}
		}
		d, o := v.newInteraction("view_submission")
		o["response_urls"] = []object{}
		d.payload, d.expects = o.json(), nil
		d.onAck = func(body []byte) *refusal { return v.answerSubmission(body, cause{ViaAck, d}) }
		return d.s.send(d)
	})
}

func (v *view) answerSubmission(body []byte, by cause) *refusal {
	var r struct {
		Action string            `json:"response_action"`
		Errors map[string]string `json:"errors"`
		View   json.RawMessage   `json:"view"`
	}
	if len(body) > 0 && json.Unmarshal(body, &r) != nil {
		return violate("invalid_payload", "the answer to a submission does not decode")
	}
	u, s := v.user, v.user.w.s
	if v != u.modal() {
		return nil // closed meanwhile
	}
	switch r.Action {
	case "":
		u.closeModals(len(u.modals)-1, by)
	case "clear":
		u.closeModals(0, by)
	case "errors":
		return v.showErrors(r.Errors, by)
	case "update", "push":
		spec, refused := s.parseView(string(r.View), InModal)
		switch {
		case refused != nil:
			return refused
		case r.Action == "update":
			s.replaceView(v, spec, by)
		case len(u.modals) == maxModals:
			return violate("push_limit_reached", "")
		default:
			s.createView(u, InModal, spec, by)
		}
	default:
		return violate("invalid_payload", "response_action "+r.Action)
	}
	return nil
}

func (v *view) showErrors(errors map[string]string, by cause) *refusal {
	var refused *refusal
	for block := range errors {
		if !slices.ContainsFunc(v.Fields, func(f Field) bool { return f.input && f.BlockID == block }) {
			refused = violate("invalid_payload", "an error for "+block+", which is not an input block")
		}
	}
	for i, f := range v.Fields {
		v.Fields[i].Error = errors[f.BlockID]
	}
	v.user.w.s.showView(Edited, v, by)
	return refused
}
