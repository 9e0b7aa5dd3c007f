package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
)

const (
	portalURL    = "https://discord.com/developers/applications"
	authorizeURL = "https://discord.com/oauth2/authorize?client_id="
)

// application is the bot's entry in Discord's developer portal. discordgo's type lacks the installation settings.
type application struct {
	ID              string `json:"id"`
	InteractionsURL string `json:"interactions_endpoint_url"`
	NeedsCodeGrant  bool   `json:"bot_require_code_grant"`
	Bot             user   `json:"bot"`
	Installations   struct {
		User *struct{} `json:"1"`
	} `json:"integration_types_config"`
}

func (app application) userInstall() bool { return app.Installations.User != nil }

func (a *Adapter) application(ctx context.Context) (application, error) {
	app, err := rest.Fetch[application](ctx, a.rest, rest.Call{Route: "look up the application"}, http.MethodGet, discordgo.EndpointApplication("@me"), nil)
	if _, valid := parseSnowflake(app.ID); err == nil && !valid {
		err = rest.ErrNotDiscord
	}
	if err == nil {
		a.app.Store(&app)
		a.links.Store(&Links{Server: app.inviteLink(), Account: authorizeURL + app.ID + "&integration_type=1&scope=applications.commands", AccountsAllowed: app.userInstall()})
	}
	return app, err
}

func (app application) inviteLink() string { return app.linkFor(invitePermissions) }

func (app application) linkFor(wanted permissions) string {
	return fmt.Sprintf("%s%s&scope=bot+applications.commands&permissions=%d", authorizeURL, app.ID, wanted)
}

// Links add the bot to a server, and its commands to a person's own account.
type Links struct {
	Server, Account string
	// AccountsAllowed is the portal's User Install, without which Account does not work.
	AccountsAllowed bool
}

// Links asks Discord for them.
func (a *Adapter) Links(ctx context.Context) (Links, error) {
	defer a.rest.CloseIdle()
	_, err := a.application(ctx)
	return a.KnownLinks(), explain(err)
}

// KnownLinks returns what Discord last told, which at first is nothing.
func (a *Adapter) KnownLinks() Links { return *a.links.Load() }

// AccountAdvice says how people come to play where the bot is not.
func (l Links) AccountAdvice() string {
	const purpose = "to play in DMs with friends and on servers that lack the bot, "
	if l.AccountsAllowed {
		return "User Install is on: " + purpose + "one player adds Handplay to their account with " + l.Account
	}
	return "User Install is off: " + purpose + "tick it under Installation at " + portalURL +
		" and restart the bot; one player then adds Handplay to their account with " + l.Account
}

const terms = `Discord's developer terms ask three things of whoever hosts a bot:

- A privacy policy that people can reach. Link it under General Information in
  the portal, and set privacy_url, so that /hands privacy shows it.
- A way to report problems. Set support_url.
- Encryption at rest. Keep the store and its backups on an encrypted disk.
`

// Setup returns the steps that put the bot on Discord. The links are empty while there is no token.
func Setup(links Links) string {
	if links.Server == "" {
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

     ` + links.Server + `

   It asks for ` + strings.Join(invitePermissions.names(), ", ") + `.
   Share this link, and not the portal's Install Link, which by default adds
   the commands without the bot.
2. Run "handplay serve".
3. In a channel, type /hands challenge.

` + links.AccountAdvice() + "\n\n" + terms + `
If anything is amiss, "handplay doctor" says how to mend it.
`
}
