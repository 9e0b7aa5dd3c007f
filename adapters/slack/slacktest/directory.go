package slacktest

import (
	"cmp"
	"strings"
)

// url is shaped like a workspace's address, under a name that cannot resolve.
func (w *Workspace) url() string { return "https://" + strings.ToLower(w.ID) + ".slack.invalid/" }

func (s *Server) apiTest(*request) (object, *refusal) { return nil, nil }

func (s *Server) authTest(r *request) (object, *refusal) {
	if r.install == nil {
		return object{"app_id": AppID, "app_name": "Handplay"}, nil
	}
	w := r.install.home
	o := object{
		"url": w.url(), "team": w.Name, "team_id": w.ID, "user": w.Bot.Name, "user_id": w.Bot.ID,
		"bot_id": r.install.botID, "is_enterprise_install": r.install.OrgInstall,
	}
	if r.install.OrgInstall {
		o["team_id"], o["enterprise_id"] = w.EnterpriseID, w.EnterpriseID
	}
	return o, nil
}

func (s *Server) visibleUser(r *request, id string) (*User, *refusal) {
	u := s.users[id]
	if u == nil || u.w.install != r.install {
		return nil, refuse("user_not_found")
	}
	return u, nil
}

func (s *Server) userInfo(r *request) (object, *refusal) {
	u, refused := s.visibleUser(r, r.args["user"])
	if refused != nil {
		return nil, refused
	}
	o := object{
		"id": u.ID, "team_id": u.TeamID, "name": u.Name, "real_name": u.DisplayName, "deleted": u.Deactivated,
		"is_bot": u.Bot, "is_admin": u.Admin || u.Owner, "is_owner": u.Owner, "tz": "UTC",
		"profile": object{"display_name": u.DisplayName, "real_name": u.DisplayName, "team": u.TeamID},
	}
	if r.args["include_locale"] == "true" {
		o["locale"] = cmp.Or(u.Locale, "en-US")
	}
	if u.w.EnterpriseID != "" && !u.Outsider {
		o["enterprise_user"] = object{"id": u.ID, "enterprise_id": u.w.EnterpriseID, "is_admin": false, "is_owner": false, "teams": []string{u.TeamID}}
	}
	return object{"user": o}, nil
}

func (s *Server) openConversation(r *request) (object, *refusal) {
	if strings.Contains(r.args["users"], ",") {
		return nil, &refusal{code: "missing_scope", detail: "mpim:write"}
	}
	u, refused := s.visibleUser(r, r.args["users"])
	switch {
	case refused != nil:
		return nil, refused
	case u.Bot:
		return nil, refuse("cannot_dm_bot")
	case u.Deactivated:
		return nil, refuse("user_disabled")
	case u.DMsFail:
		return nil, refuse("user_not_visible")
	}
	return object{"channel": object{"id": u.dm.ID}}, nil
}

func (s *Server) joinConversation(r *request) (object, *refusal) {
	c, refused := s.visibleChannel(r, r.args["channel"])
	switch {
	case refused != nil:
		return nil, refused
	case c.archived:
		return nil, refuse("is_archived")
	case c.kind != Public && c.kind != PublicWithoutBot:
		return nil, refuse("method_not_supported_for_channel_type")
	}
	c.kind = Public
	return object{"channel": object{"id": c.ID, "name": c.Name, "is_channel": true, "is_member": true}}, nil
}
