package admin

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/notice"
	"handplay/bot/records"
	"handplay/bot/roles"
	"handplay/bot/say"
	"handplay/bot/say/honours"
	"handplay/bot/servers"
	"handplay/store"
)

// Roles awards a role for an honour, or with no options shows the server's.
func Roles(c *call.Call, command chat.Command) error {
	honour, role := store.Honour(command.Arg(chat.OptFor)), chat.RoleID(command.Arg(chat.OptRole))
	if honour == "" && role == "" {
		return PressRoles(c, button.Button{})
	}
	voice := honours.In(c.Voice.Locale)
	seen, err := serverRoles(c)
	if err != nil {
		return err
	}
	if !slices.Contains(honours.All, honour) || role == "" {
		return call.Refuse(voice.HowTo())
	}
	if reason, unfit := voice.Unfit(seen, role); unfit {
		return call.Refuse(reason)
	}
	return changeRoles(c, seen, func(a servers.Admin) error {
		return roles.Award(a, honour, store.RoleID(role), a.Outlet(c.In.Channel, c.Voice.Locale))
	})
}

// PressRoles stops the role of any honour that the button names, and shows the rest.
func PressRoles(c *call.Call, pressed button.Button) error {
	seen, err := serverRoles(c)
	if err != nil {
		return err
	}
	if pressed.Arg != "" {
		return changeRoles(c, seen, func(a servers.Admin) error { return roles.Stop(a, store.Honour(pressed.Arg)) })
	}
	server, err := c.Server()
	if err != nil {
		return err
	}
	awards := cmp.Or(server, &store.Server{}).Roles.Awards
	c.Retell(honours.In(c.Voice.Locale).Awards(awards, seen))
	if len(awards) == 0 {
		return nil
	}
	return c.Book.Update(func(u *records.Update) error { return roles.Recheck(u, server.Key) })
}

func changeRoles(c *call.Call, seen chat.ServerRoles, decide func(servers.Admin) error) error {
	var server *store.Server
	return administer(c, func(a servers.Admin) error {
		server = a.Home
		return decide(a)
	}, func() chat.Card { return honours.In(c.Voice.Locale).Awards(server.Roles.Awards, seen) })
}

func serverRoles(c *call.Call) (chat.ServerRoles, error) {
	keeper := c.Platform.Traits().Roles
	if keeper == nil {
		return chat.ServerRoles{}, call.Refuse(honours.In(c.Voice.Locale).OnlyOnDiscord())
	}
	c.StepAside()
	ctx, cancel := delivery.Context()
	defer cancel()
	return keeper.Roles(ctx, c.In.Server, c.In.User.ID)
}

// TellRoleTrouble is the job that tells the admin who chose a server's roles what has gone wrong with them.
func TellRoleTrouble(d *call.Desk, job *store.Job, trouble *store.RoleTrouble) (store.Time, error) {
	return 0, notice.Tell(d, job, trouble.To, trouble.At, func(voice say.Voice) chat.Card { return honours.In(voice.Locale).Trouble(trouble) })
}
