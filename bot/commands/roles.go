package commands

import (
	"cmp"
	"slices"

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

// Roles awards a role for an honour, or with no options shows the server's.
func Roles(req *request.Request, command chat.Command) error {
	achievement, role := store.Achievement(command.Arg(chat.OptFor)), chat.RoleID(command.Arg(chat.OptRole))
	if achievement == "" && role == "" {
		return PressRoles(req, button.Button{})
	}
	renderer := render.In(req.Render.Locale)
	seen, err := serverRoles(req)
	if err != nil {
		return err
	}
	if !slices.Contains(render.Achievements, achievement) || role == "" {
		return request.Refuse(renderer.RolesHowTo())
	}
	if reason, unfit := renderer.UnfitRole(seen, role); unfit {
		return request.Refuse(reason)
	}
	return changeRoles(req, seen, func(a servers.Admin) error {
		return roles.SetReward(a, achievement, store.RoleID(role), a.Destination(req.In.Channel, req.Render.Locale))
	})
}

// PressRoles stops the role of any honour that the button names, and shows the rest.
func PressRoles(req *request.Request, pressed button.Button) error {
	seen, err := serverRoles(req)
	if err != nil {
		return err
	}
	if pressed.Arg != "" {
		return changeRoles(req, seen, func(a servers.Admin) error { return roles.StopReward(a, store.Achievement(pressed.Arg)) })
	}
	server, err := req.Server()
	if err != nil {
		return err
	}
	awards := cmp.Or(server, &store.Server{}).Roles.Rewards
	req.AnswerInPlace(render.In(req.Render.Locale).RoleRewards(awards, seen))
	if len(awards) == 0 {
		return nil
	}
	return req.DB.Update(func(u *txn.Update) error { return roles.Recheck(u, server.Key) })
}

func changeRoles(req *request.Request, seen chat.ServerRoles, decide func(servers.Admin) error) error {
	var server *store.Server
	return administer(req, func(a servers.Admin) error {
		server = a.Record
		return decide(a)
	}, func() chat.Card { return render.In(req.Render.Locale).RoleRewards(server.Roles.Rewards, seen) })
}

func serverRoles(req *request.Request) (chat.ServerRoles, error) {
	keeper := req.Platform.Capabilities().Roles
	if keeper == nil {
		return chat.ServerRoles{}, request.Refuse(render.In(req.Render.Locale).RolesOnlyOnDiscord())
	}
	req.YieldSlot()
	ctx, cancel := outbox.Context()
	defer cancel()
	return keeper.Roles(ctx, req.In.Server, req.In.User.ID)
}

// TellRoleTrouble is the job that tells the admin who chose a server's roles what has gone wrong with them.
func TellRoleTrouble(svc *request.Services, job *store.Job, trouble *store.RoleTrouble) (store.Time, error) {
	return 0, announce.TellAdmin(svc, job, trouble.To, trouble.At, func(renderer render.Renderer) chat.Card { return render.In(renderer.Locale).RoleTrouble(trouble) })
}
