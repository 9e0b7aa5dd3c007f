package slack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"

	"handplay/bot/chat"
)

const appName = "Handplay"

// botScopes is all that the app may do. None of them reads a channel.
var botScopes = []string{"commands", "chat:write", "chat:write.public", "channels:join", "im:write", "im:history", "users:read", "files:write"}

// manifest is the part of Slack's app manifest that Handplay sets.
type manifest struct {
	Display struct {
		Name        string `json:"name"`
		Description string `json:"description"`
	} `json:"display_information"`
	Features struct {
		Home struct {
			HomeTab          bool `json:"home_tab_enabled"`
			MessagesTab      bool `json:"messages_tab_enabled"`
			MessagesReadOnly bool `json:"messages_tab_read_only_enabled"`
		} `json:"app_home"`
		Bot struct {
			Name         string `json:"display_name"`
			AlwaysOnline bool   `json:"always_online"`
		} `json:"bot_user"`
		Commands []slashCommand `json:"slash_commands"`
	} `json:"features"`
	OAuth struct {
		Redirects []string `json:"redirect_urls,omitempty"`
		Scopes    struct {
			Bot []string `json:"bot"`
		} `json:"scopes"`
	} `json:"oauth_config"`
	Settings struct {
		Events struct {
			URL string   `json:"request_url,omitempty"`
			Bot []string `json:"bot_events"`
		} `json:"event_subscriptions"`
		Interactivity struct {
			Enabled bool   `json:"is_enabled"`
			URL     string `json:"request_url,omitempty"`
		} `json:"interactivity"`
		OrgDeploy     bool `json:"org_deploy_enabled"`
		SocketMode    bool `json:"socket_mode_enabled"`
		TokenRotation bool `json:"token_rotation_enabled"`
	} `json:"settings"`
}

type slashCommand struct {
	Command     string `json:"command"`
	URL         string `json:"url,omitempty"`
	Description string `json:"description"`
	UsageHint   string `json:"usage_hint"`
	Escape      bool   `json:"should_escape"`
}

func newManifest(publicURL string, socketMode bool) manifest {
	var m manifest
	var requestURL string
	if !socketMode {
		requestURL = publicURL + eventsPath
	}
	if publicURL != "" {
		m.OAuth.Redirects = []string{publicURL + oauthPath}
		m.Settings.OrgDeploy = true
	}
	m.Display.Name, m.Display.Description = appName, chat.Roots[0].Help.In("")
	m.Features.Home.HomeTab, m.Features.Home.MessagesTab = true, true
	m.Features.Bot.Name, m.Features.Bot.AlwaysOnline = strings.ToLower(appName), true
	for _, root := range chat.Roots {
		names := make([]string, len(root.Commands))
		for i, command := range root.Commands {
			names[i] = string(command.Name)
		}
		m.Features.Commands = append(m.Features.Commands, slashCommand{
			Command: "/" + string(root.Root), URL: requestURL, Description: root.Help.In(""), UsageHint: strings.Join(names, " | "), Escape: true,
		})
	}
	m.OAuth.Scopes.Bot = botScopes
	m.Settings.Events.URL, m.Settings.Events.Bot = requestURL, []string{eventDirectMessage, eventHomeOpened, eventUninstalled, eventTokensRevoked}
	m.Settings.Interactivity.Enabled, m.Settings.Interactivity.URL = true, requestURL
	m.Settings.SocketMode = socketMode
	return m
}

// Setup tells a host how to create the Slack app. The public URL is needed for
// HTTP mode, and for installs in many workspaces.
func Setup(publicURL string, socketMode bool) string {
	publicURL = strings.TrimRight(publicURL, "/")
	var steps []string
	if !socketMode && publicURL == "" {
		publicURL = "https://handplay.example.com"
		steps = append(steps, "Set http.public_url and run this again. Until then, "+publicURL+" stands in for it below.")
	}
	m := newManifest(publicURL, socketMode)
	compact, _ := json.Marshal(m) // strings and booleans always encode
	indented, _ := json.MarshalIndent(m, "", "  ")
	link := "https://api.slack.com/apps?new_app=1&manifest_json=" + strings.ReplaceAll(url.QueryEscape(string(compact)), "+", "%20")

	steps = append(steps, "Open this link, pick your workspace and create the app:\n\n"+link+"\n")
	if socketMode {
		steps = append(steps, "Under Basic Information > App-Level Tokens, generate a token with the scope connections:write.\n   Set slack.app_token (HANDPLAY_SLACK_APP_TOKEN) to it. It starts with xapp-.")
	} else {
		steps = append(steps, "Set slack.signing_secret to the Signing Secret under Basic Information.\n   Set http.listen, and have "+publicURL+" lead there.")
	}
	steps = append(steps,
		"Under Install App, install it to your workspace.\n   Set slack.bot_token (HANDPLAY_SLACK_BOT_TOKEN) to the Bot User OAuth Token. It starts with xoxb-.",
		"Run `handplay doctor`, then `handplay serve`.")
	if !socketMode {
		steps = append(steps, "Under Event Subscriptions, press Retry if the Request URL is not yet verified.")
	}
	steps = append(steps, "Type /"+string(chat.Hands)+" in a channel. For tournaments and pings in a private one, first type /invite @"+m.Features.Bot.Name+".")

	var text strings.Builder
	text.WriteString("Set up " + appName + " on Slack\n\n")
	for i, step := range steps {
		fmt.Fprintf(&text, "%d. %s\n", i+1, step)
	}
	fmt.Fprintf(&text, "\nFor many workspaces, set slack.client_id, slack.client_secret and slack.encryption_key in place of\n"+
		"slack.bot_token, switch on Manage Distribution, and send people to %s.\n"+
		"After an install for a whole organisation, one of its admins must add the app to each workspace.\n", cmp.Or(publicURL, "<http.public_url>")+installPath)
	fmt.Fprintf(&text, "\nThe link holds this manifest, which you can also paste under Create New App > From a manifest:\n\n%s\n", indented)
	return text.String()
}
