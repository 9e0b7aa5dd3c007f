package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"
)

const portalURL = "https://discord.com/developers/applications"

// application is the bot's entry in Discord's developer portal.
type application struct {
	ID              string `json:"id"`
	InteractionsURL string `json:"interactions_endpoint_url"`
	NeedsCodeGrant  bool   `json:"bot_require_code_grant"`
}

func (a *Adapter) application(ctx context.Context) (application, error) {
	app, err := fetch[application](ctx, a.rest, call{route: "look up the application", method: http.MethodGet, path: "/applications/@me"})
	if _, valid := parseSnowflake(app.ID); err == nil && !valid {
		err = errNotDiscord
	}
	return app, err
}

func (app application) inviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, invitePermissions)
}

// InviteLink returns the link that adds the bot to a server.
func (a *Adapter) InviteLink(ctx context.Context) (string, error) {
	defer a.rest.transport.CloseIdleConnections()
	app, err := a.application(ctx)
	if err != nil {
		return "", explain(err)
	}
	return app.inviteLink(), nil
}

// Setup returns the steps that put the bot on Discord. The link is "" while there is no token.
func Setup(inviteLink string) string {
	if inviteLink == "" {
		return `To put Handplay on Discord:

1. Open ` + portalURL + ` and choose New Application.
2. On its Bot page, choose Reset Token and copy the token. Leave the
   privileged intents off.
3. Put the token in config.yaml:

     discord:
       token: YOUR-TOKEN

   or in the environment variable HANDPLAY_DISCORD_TOKEN.
4. Run "handplay setup discord" again, for the link that adds the bot to a server.
`
	}
	return `The token works. To finish:

1. Open this link and choose a server on which you have Manage Server:

     ` + inviteLink + `

   It asks for ` + strings.Join(invitePermissions.names(), ", ") + `.
   Share this link, and not the portal's Install Link, which by default adds
   the commands without the bot.
2. Run "handplay serve".
3. In a channel, type /hands challenge.

If anything is amiss, "handplay doctor" says how to mend it.
`
}
