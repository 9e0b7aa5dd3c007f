package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"handplay/adapters/discord/rest"
)

const portalURL = "https://discord.com/developers/applications"

// application is the bot's entry in Discord's developer portal.
type application struct {
	ID              string `json:"id"`
	InteractionsURL string `json:"interactions_endpoint_url"`
	NeedsCodeGrant  bool   `json:"bot_require_code_grant"`
}

func (a *Adapter) application(ctx context.Context) (application, error) {
	app, err := rest.Fetch[application](ctx, a.rest, rest.Call{Route: "look up the application", Method: http.MethodGet, Path: "/applications/@me"})
	if _, valid := parseSnowflake(app.ID); err == nil && !valid {
		err = rest.ErrNotDiscord
	}
	return app, err
}

func (app application) inviteLink() string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, invitePermissions)
}

// InviteLink returns the link that adds the bot to a server.
func (a *Adapter) InviteLink(ctx context.Context) (string, error) {
	defer a.rest.CloseIdle()
	app, err := a.application(ctx)
	if err != nil {
		return "", explain(err)
	}
	return app.inviteLink(), nil
}

const terms = `Discord's developer terms ask three things of whoever hosts a bot:

- A privacy policy that people can reach. Link it under General Information in
  the portal, and set privacy_url, so that /hands privacy shows it.
- A way to report problems. Set support_url.
- Encryption at rest. Keep the store and its backups on an encrypted disk.
`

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

` + terms
	}
	return `The token works. To finish:

1. Open this link and choose a server on which you have Manage Server:

     ` + inviteLink + `

   It asks for ` + strings.Join(invitePermissions.names(), ", ") + `.
   Share this link, and not the portal's Install Link, which by default adds
   the commands without the bot.
2. Run "handplay serve".
3. In a channel, type /hands challenge.

` + terms + `
If anything is amiss, "handplay doctor" says how to mend it.
`
}
