package slacktest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const legacyToken = "fake-verification-token"

// Command types a line such as "/hands challenge @bob", which is escaped as Slack does.
func (u *User) Command(in *Channel, line string) *Delivery {
	name, text, _ := strings.Cut(line, " ")
	return u.CommandRaw(in, name, locked(u.w.s, func() string { return in.w.escapeTyped(text, true) }))
}

// CommandRaw runs a slash command whose text reaches the app exactly as given.
func (u *User) CommandRaw(in *Channel, name, text string) *Delivery {
	s, w := u.w.s, in.w
	s.mu.Lock()
	defer s.mu.Unlock()
	if u.Outsider || in.deleted || in.archived || w.lacksApp || w.install.revoked != "" || !w.install.has("commands") {
		return s.impossible("%s has no %s in %s", u.Name, name, in.Name)
	}
	d := u.newInteraction(commandEnvelope)
	d.channel = in
	payload := object{
		"token": legacyToken, "api_app_id": AppID, "team_id": w.ID, "team_domain": w.Name,
		"channel_id": in.ID, "channel_name": in.wireName(), "user_id": u.ID, "user_name": u.Name,
		"command": name, "text": text, "is_enterprise_install": strconv.FormatBool(w.install.OrgInstall),
		"response_url": d.responseURL("commands"), "trigger_id": d.triggerID(),
	}
	if w.EnterpriseID != "" {
		payload["enterprise_id"], payload["enterprise_name"] = w.EnterpriseID, w.install.home.Name
	}
	d.payload = payload.json()
	d.onAck = func(body []byte) *refusal { return d.answerCommand(name+" "+text, body) }
	return s.send(d)
}

// newInteraction makes a delivery that the app can name by its trigger id or response URL.
func (u *User) newInteraction(kind string) *Delivery {
	s := u.w.s
	d := s.newDelivery(kind)
	d.user, d.expects = u, []*waiters{&u.awaiting[Ephemeral]}
	s.replyable[d.serial] = d
	if s.opts.Load {
		if s.replyOrder = append(s.replyOrder, d.serial); len(s.replyOrder) > loadDeliveries {
			delete(s.replyable, s.replyOrder[0])
			s.replyOrder = s.replyOrder[1:]
		}
	}
	return d
}

func (d *Delivery) responseURL(path string) string {
	return fmt.Sprintf("%s/%s/%d", d.s.url, path, d.serial)
}

func (d *Delivery) triggerID() string { return fmt.Sprintf("%d.1.faketrigger", d.serial) }

// interactive starts the payload of a press or a submission that happens in w.
func (d *Delivery) interactive(kind string, w *Workspace) object {
	u := d.user
	o := object{
		"type": kind, "token": legacyToken, "api_app_id": AppID, "trigger_id": d.triggerID(),
		"user": object{"id": u.ID, "username": u.Name, "name": u.Name, "team_id": u.TeamID},
		"team": object{"id": w.ID, "domain": w.Name}, "enterprise": nil, "is_enterprise_install": w.install.OrgInstall,
	}
	if w.install.OrgInstall {
		o["team"], o["enterprise"] = nil, object{"id": w.EnterpriseID, "name": w.install.home.Name}
	} else if u.Outsider {
		o["team"] = object{"id": u.TeamID, "domain": "other-side"}
	}
	return o
}

// Press presses the button with this label on the message as it stands now.
func (u *User) Press(on Message, label string) *Delivery {
	s := u.w.s
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[on.TS]
	if !u.sees(m) {
		return s.impossible("%s cannot see message %s", u.Name, on.TS)
	}
	return s.withButton(m.Content, label, func(b Button) *Delivery { return u.press(m.Message, s.buttonAction(b)) })
}

func (u *User) sees(m *message) bool {
	return m != nil && m.channel.w.install == u.w.install && cmp.Or(m.OnlyFor, u.ID) == u.ID && cmp.Or(m.channel.owner, u) == u
}

// ChooseOn chooses in a message's menu, named by its action id or placeholder. The values are
// options' labels or values, user ids or a channel id. Only a multi-select can be emptied.
func (u *User) ChooseOn(on Message, menu string, values ...string) *Delivery {
	s := u.w.s
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[on.TS]
	if !u.sees(m) {
		return s.impossible("%s cannot see message %s", u.Name, on.TS)
	}
	at := slices.IndexFunc(m.Menus, func(f Field) bool { return f.ActionID == menu || f.Placeholder == menu })
	if at < 0 {
		return s.impossible("no menu %q among %v", menu, m.Menus)
	}
	f := m.Menus[at]
	if err := f.set(values); err != nil {
		return s.impossible("%v", err)
	}
	if len(f.Values) == 0 && !strings.HasPrefix(f.Type, "multi_") {
		return s.impossible("%q cannot be emptied", menu)
	}
	return u.press(m.Message, s.menuAction(f))
}

// ChooseRaw sends any values as chosen in any menu, as a stale screen or a forger would. The menu needs only its ActionID and Type.
func (u *User) ChooseRaw(on Message, menu Field, values ...string) *Delivery {
	menu.Values = values
	return locked(u.w.s, func() *Delivery { return u.press(on, u.w.s.menuAction(menu)) })
}

// PressRaw sends any button as pressed on the message, as a stale screen or a forger would.
// Neither needs to exist any longer.
func (u *User) PressRaw(on Message, b Button) *Delivery {
	return locked(u.w.s, func() *Delivery { return u.press(on, u.w.s.buttonAction(b)) })
}

func (s *Server) withButton(c Content, label string, press func(Button) *Delivery) *Delivery {
	i := slices.IndexFunc(c.Buttons, func(b Button) bool { return b.Label == label })
	if i < 0 {
		return s.impossible("no button %q among %v", label, c.Buttons)
	}
	return press(c.Buttons[i])
}

func (u *User) press(on Message, action object) *Delivery {
	s := u.w.s
	c := s.channels[on.ChannelID]
	if c == nil || c.w.install.revoked != "" {
		return s.impossible("the app is not installed where message %s is", on.TS)
	}
	d := u.newInteraction(interactiveEnvelope)
	d.channel, d.pressed = c, on.TS
	m := cmp.Or(s.messages[on.TS], &message{Message: on, channel: c})
	d.expects = append(d.expects, &m.awaiting)
	if c.owner == u {
		d.expects = append(d.expects, &u.awaiting[InDM])
	}
	o := d.interactive("block_actions", c.w)
	container := object{"type": "message", "message_ts": on.TS, "channel_id": c.ID, "is_ephemeral": on.OnlyFor != ""}
	if o["container"] = container; m.thread() != "" {
		container["thread_ts"] = m.thread()
	}
	o["channel"], o["state"] = object{"id": c.ID, "name": c.wireName()}, object{"values": object{}}
	o["response_url"], o["actions"] = d.responseURL("actions"), []object{action}
	if on.OnlyFor == "" {
		o["message"] = m.wire()
	}
	d.payload = o.json()
	return s.send(d)
}

func (s *Server) buttonAction(b Button) object {
	o := object{
		"type": "button", "action_id": b.ActionID, "block_id": cmp.Or(b.BlockID, "stale"),
		"text": plainText(cmp.Or(b.Label, "Button")), "action_ts": s.newTS(),
	}
	if b.Value != "" {
		o["value"] = b.Value
	}
	if b.Style != "" {
		o["style"] = b.Style
	}
	return o
}

func plainText(text string) object { return object{"type": "plain_text", "text": text, "emoji": true} }

// SendDM types a message to the bot, which is escaped as Slack does.
func (u *User) SendDM(text string) *Delivery {
	return u.SendDMRaw(locked(u.w.s, func() string { return u.w.escapeTyped(text, false) }))
}

// SendDMRaw sends the bot a message whose text reaches it exactly as given.
func (u *User) SendDMRaw(text string) *Delivery {
	s := u.w.s
	s.mu.Lock()
	defer s.mu.Unlock()
	if u.w.install.revoked != "" || !u.w.install.has("im:history") {
		return s.impossible("the app cannot read DMs")
	}
	m := s.post(u.dm, s.typedMessage(u, text), byPerson)
	event := m.wire()
	event["client_msg_id"] = s.newID("client-")
	if u.Outsider {
		event["team"], event["user_team"] = u.TeamID, u.TeamID
	}
	d := m.dmEvent(event)
	d.expects = []*waiters{&u.awaiting[InDM], &u.awaiting[Ephemeral]}
	return s.send(d)
}

// EditDM changes the text of one of the person's messages to the bot.
func (u *User) EditDM(of Message, text string) *Delivery {
	s := u.w.s
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[of.TS]
	if m == nil || m.channel != u.dm || m.From != u.ID {
		return s.impossible("%s wrote no DM %s", u.Name, of.TS)
	}
	event := s.rewrite(m, s.typedMessage(u, u.w.escapeTyped(text, false)), byPerson)
	d := m.dmEvent(event)
	d.expects = []*waiters{&u.awaiting[InDM], &u.awaiting[Ephemeral]}
	return s.send(d)
}

func (s *Server) typedMessage(from *User, text string) Message {
	page := page{s: s}
	page.addMrkdwn(text, true)
	return Message{Content: page.content(), From: from.ID, Fallback: text}
}
