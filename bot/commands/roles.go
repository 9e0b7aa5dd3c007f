package commands

import (
	"cmp"
	"slices"
	"strings"

	"handplay/bot/announce"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/roles"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// Roles asks before making an existing role the reward for an achievement, or with no options shows the server's rewards.
func Roles(req *request.Request, command chat.Command) error {
	achievement, role := store.Achievement(command.Arg(chat.OptFor)), chat.RoleID(command.Arg(chat.OptRole))
	if achievement == "" && role == "" {
		return PressRoles(req, button.Button{})
	}
	seen, err := serverRoles(req)
	if err != nil {
		return err
	}
	if err := checkRoleChoice(req, seen, achievement, role); err != nil {
		return err
	}
	req.Answer(req.Render.ConfirmRole(achievement, role, seen))
	return nil
}

func checkRoleChoice(req *request.Request, seen chat.ServerRoles, achievement store.Achievement, role chat.RoleID) error {
	if !slices.Contains(render.Achievements, achievement) || role == "" {
		return request.Refuse(req.Render.RolesHowTo())
	}
	if reason, unfit := req.Render.UnfitRole(seen, role); unfit {
		return request.Refuse(reason)
	}
	return nil
}

// PressRoles makes any change that the button names, and shows the server's rewards.
func PressRoles(req *request.Request, pressed button.Button) error {
	seen, err := serverRoles(req)
	switch {
	case err != nil:
		return err
	case pressed.N == button.CreateRoles:
		return createRoles(req, seen)
	case pressed.N == button.ChooseRole:
		achievement, role, _ := strings.Cut(pressed.Arg, " ")
		return chooseRole(req, seen, store.Achievement(achievement), chat.RoleID(role))
	case pressed.Arg != "":
		return changeRoles(req, seen, func(a servers.Admin) error { return roles.StopReward(a, store.Achievement(pressed.Arg)) })
	}
	server, err := req.Server()
	if err != nil {
		return err
	}
	current := cmp.Or(server, &store.Server{}).Roles
	req.AnswerInPlace(req.Render.RoleRewards(current, seen))
	if len(current.Rewards) == 0 {
		return nil
	}
	return req.DB.Update(func(u *txn.Update) error { return roles.Recheck(u, server.Key) })
}

func createRoles(req *request.Request, seen chat.ServerRoles) error {
	if seen.PermitURL != "" {
		return request.Refuse(req.Render.NeedManageRoles(seen))
	}
	return changeRoles(req, seen, func(a servers.Admin) error {
		return roles.Create(a, req.Render.NewRoles(), a.Destination(req.In.Channel, req.Render.Locale))
	})
}

// chooseRole checks the role again, as it may have changed since the question was asked.
func chooseRole(req *request.Request, seen chat.ServerRoles, achievement store.Achievement, role chat.RoleID) error {
	if err := checkRoleChoice(req, seen, achievement, role); err != nil {
		return err
	}
	return changeRoles(req, seen, func(a servers.Admin) error {
		return roles.SetReward(a, achievement, store.RoleID(role), a.Destination(req.In.Channel, req.Render.Locale))
	})
}

func changeRoles(req *request.Request, seen chat.ServerRoles, decide func(servers.Admin) error) error {
	var server *store.Server
	return administer(req, func(a servers.Admin) error {
		server = a.Record
		return decide(a)
	}, func() chat.Card { return req.Render.RoleRewards(server.Roles, seen) })
}

func serverRoles(req *request.Request) (chat.ServerRoles, error) {
	manager := req.Platform.Capabilities().Roles
	if manager == nil {
		return chat.ServerRoles{}, request.Refuse(req.Render.RolesOnlyOnDiscord())
	}
	req.ReleaseWorker()
	ctx, cancel := outbox.Context()
	defer cancel()
	return manager.Roles(ctx, req.In.Server, req.In.User.ID)
}

// TellRoleTrouble is the job that tells the admin who chose a server's roles what has gone wrong with them.
func TellRoleTrouble(svc *request.Services, job *store.Job, trouble *store.RoleTrouble) (store.Time, error) {
	return 0, announce.TellAdmin(svc, job, trouble.To, trouble.At, func(renderer render.Renderer) chat.Card { return renderer.RoleTrouble(trouble) })
}
