package gallery

import (
	"context"

	"handplay/bot/button"
	"handplay/bot/chat"
)

func (r *recorder) Roles(context.Context, chat.ServerID, chat.UserID) (chat.ServerRoles, error) {
	return r.roles, nil
}

func (r *recorder) SetRole(context.Context, chat.ServerID, chat.UserID, chat.RoleID, bool) error {
	return nil
}

func (r *recorder) CreateRole(_ context.Context, _ chat.ServerID, name string, _ int) (chat.RoleID, error) {
	r.roles.All[chat.RoleID(name)] = chat.Role{Name: name, BotCanGive: true, AskerCanGive: true}
	return chat.RoleID(name), nil
}

// awards shows the cards of Discord's roles.
func (s *stage) awards() {
	admin := s.cast[0]
	s.roles = chat.ServerRoles{ServerName: "Game Club", PermitURL: "https://discord.invalid/authorize", All: map[chat.RoleID]chat.Role{"mods": {Moderates: true}}}
	s.showAnswer("admin-no-roles", s.run(admin, "hands-admin roles"))
	s.showAnswer("refusal-role", s.run(admin, "hands-admin roles gold mods"))
	s.roles.PermitURL = ""
	for _, award := range [][2]string{{"champion", "Reigning champ"}, {"diamond", "Diamond hands"}, {"gold", "Golden"}} {
		s.roles.All[chat.RoleID(award[1])] = chat.Role{Name: award[1], BotCanGive: true, AskerCanGive: true}
		question := s.run(admin, "hands-admin roles "+award[0]+" "+award[1])
		if award[0] == "gold" {
			s.showAnswer("confirm-role", question)
		}
		s.tap(admin, button.Button{Action: button.Roles, N: button.ChooseRole, Arg: award[0] + " " + award[1]})
	}
	s.showAnswer("admin-roles", s.run(admin, "hands-admin roles"))
	delete(s.roles.All, "Diamond hands")
	s.tap(admin, button.Button{Action: button.Roles})
	s.showPosted("role-deleted", s.latest(chat.ChannelID(admin.ID)))
	s.showAnswer("admin-making-roles", s.tap(admin, button.Button{Action: button.Roles, N: button.CreateRoles}))
	s.showAnswer("admin-made-roles", s.run(admin, "hands-admin roles"))
}

// threadless shows what a host is told where threads are refused.
func (s *stage) threadless() {
	s.noThreads = true
	c := s.open(s.cast[0], "hands tournament")
	c.each(button.Join, s.cast[1:3]...)
	first := len(s.messages)
	c.do(s.cast[0], button.Start)
	s.showPosted("tournament-no-thread", s.latest(s.ids.Channel))
	s.noThreads = false
	s.playOn(first)
}
