package slacktest

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"
)

// View is App Home or a modal as it stood when read.
type View struct {
	Content
	ID, Hash                    string
	Title, SubmitLabel          string
	CallbackID, PrivateMetadata string
	Fields                      []Field
}

type view struct {
	View
	surface Surface
	user    *User
}

func (v *view) snapshot() View {
	seen := v.View
	seen.Fields = slices.Clone(v.Fields)
	return seen
}

var viewTypes = map[Surface]string{OnHome: "home", InModal: "modal"}

func (s *Server) parseView(raw string, surface Surface) (View, *refusal) {
	var spec struct {
		Type            string          `json:"type"`
		Title           *node           `json:"title"`
		Submit          *node           `json:"submit"`
		Close           *node           `json:"close"`
		Blocks          json.RawMessage `json:"blocks"`
		CallbackID      string          `json:"callback_id"`
		PrivateMetadata string          `json:"private_metadata"`
	}
	if err := json.Unmarshal([]byte(raw), &spec); err != nil {
		return View{}, violate("invalid_arguments", err.Error())
	}
	p := page{s: s, at: "/view"}
	v := View{Hash: s.newID("hash-"), CallbackID: spec.CallbackID, PrivateMetadata: spec.PrivateMetadata}
	p.require(spec.Type == viewTypes[surface], "type must be "+viewTypes[surface])
	p.require(!isAbsent(spec.Blocks), "missing required field: blocks")
	p.length("callback_id", v.CallbackID, 0, maxID)
	p.length("private_metadata", v.PrivateMetadata, 0, 3000)
	if surface == InModal {
		v.Title = p.plain("title", spec.Title, 24)
	}
	if spec.Submit != nil {
		v.SubmitLabel = p.plain("submit", spec.Submit, 24)
	}
	if spec.Close != nil {
		p.plain("close", spec.Close, 24)
	}
	p.surface = surface
	p.addBlocks(spec.Blocks, maxViewBlocks)
	hasInput := slices.ContainsFunc(p.fields, func(f Field) bool { return f.input })
	p.require(surface == OnHome || !hasInput || spec.Submit != nil, "a modal with an input needs submit")
	if p.fault != "" {
		return View{}, violate("invalid_arguments", p.fault)
	}
	v.Content, v.Fields = p.content(), p.fields
	v.Pings = nil // views notify nobody
	return v, nil
}

func (s *Server) showView(kind ChangeKind, v *view, by cause) {
	s.record(Change{Kind: kind, Surface: v.surface, Audience: v.user.ID, View: v.snapshot()}, by, &v.user.awaiting[v.surface])
}

func (s *Server) createView(u *User, surface Surface, spec View, by cause) *view {
	v := &view{spec, surface, u}
	v.ID = s.newID("V")
	s.views[v.ID] = v
	if surface == OnHome {
		u.home = v
	} else {
		u.modals = append(u.modals, v)
	}
	s.showView(Created, v, by)
	return v
}

// replaceView keeps what was entered in fields whose ids stay the same, as Slack does.
func (s *Server) replaceView(v *view, spec View, by cause) {
	for i, f := range spec.Fields {
		for _, old := range v.Fields {
			if old.BlockID == f.BlockID && old.ActionID == f.ActionID && old.Type == f.Type && !strings.HasPrefix(f.BlockID, "auto") {
				_ = spec.Fields[i].set(old.Values) // a value that no longer fits gives way to the initial one
			}
		}
	}
	spec.ID = v.ID
	v.View = spec
	s.showView(Edited, v, by)
}

// closeModals closes the person's modals from the top of the stack down to the given depth.
func (u *User) closeModals(depth int, by cause) {
	for len(u.modals) > depth {
		top := u.modal()
		u.modals = u.modals[:len(u.modals)-1]
		delete(u.w.s.views, top.ID)
		u.w.s.showView(Deleted, top, by)
	}
}

func (u *User) modal() *view {
	if len(u.modals) == 0 {
		return nil
	}
	return u.modals[len(u.modals)-1]
}

func (s *Server) openView(r *request) (object, *refusal) {
	number, _, _ := strings.Cut(r.args["trigger_id"], ".")
	serial, _ := strconv.Atoi(number)
	d := s.replyable[serial]
	switch {
	case d == nil || d.triggerID() != r.args["trigger_id"] || d.user.w.install != r.install:
		return nil, violate("invalid_trigger_id", "")
	case d.triggerUsed:
		return nil, violate("exchanged_trigger_id", "")
	case time.Since(d.sent) > s.opts.AckTimeout:
		return nil, violate("expired_trigger_id", "")
	}
	spec, refused := s.parseView(r.args["view"], InModal)
	if refused != nil {
		return nil, refused
	}
	d.triggerUsed = true
	d.user.closeModals(0, byPerson)
	return object{"view": s.createView(d.user, InModal, spec, cause{r.method, d}).wire()}, nil
}

func (s *Server) updateView(r *request) (object, *refusal) {
	v := s.views[r.args["view_id"]]
	if v == nil || v.user.w.install != r.install {
		return nil, refuse("not_found")
	}
	return s.rewriteView(r, v)
}

func (s *Server) rewriteView(r *request, v *view) (object, *refusal) {
	if cmp.Or(r.args["hash"], v.Hash) != v.Hash {
		return nil, refuse("hash_conflict")
	}
	spec, refused := s.parseView(r.args["view"], v.surface)
	if refused != nil {
		return nil, refused
	}
	s.replaceView(v, spec, r.cause())
	return object{"view": v.wire()}, nil
}

func (s *Server) publishView(r *request) (object, *refusal) {
	u, refused := s.visibleUser(r, r.args["user_id"])
	if refused != nil {
		return nil, refused
	}
	if u.home != nil {
		return s.rewriteView(r, u.home)
	}
	spec, refused := s.parseView(r.args["view"], OnHome)
	if refused != nil {
		return nil, refused
	}
	return object{"view": s.createView(u, OnHome, spec, r.cause()).wire()}, nil
}

func (v *view) wire() object {
	values := map[string]object{}
	for _, f := range v.Fields {
		if values[f.BlockID] == nil {
			values[f.BlockID] = object{}
		}
		values[f.BlockID][f.ActionID] = f.state()
	}
	w := v.user.w
	o := object{
		"id": v.ID, "root_view_id": v.ID, "hash": v.Hash, "type": viewTypes[v.surface], "blocks": []object{},
		"title": plainText(cmp.Or(v.Title, "View Title")), "submit": nil, "state": object{"values": values},
		"callback_id": v.CallbackID, "private_metadata": v.PrivateMetadata,
		"team_id": v.user.TeamID, "app_installed_team_id": w.ID, "app_id": AppID, "bot_id": w.install.botID,
	}
	if v.Blocks != nil {
		o["blocks"] = v.Blocks
	}
	if v.SubmitLabel != "" {
		o["submit"] = plainText(v.SubmitLabel)
	}
	return o
}
