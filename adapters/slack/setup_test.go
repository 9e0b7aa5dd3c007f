package slack_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

func TestNewNamesTheKeysAtFault(t *testing.T) {
	const bot, app = "xoxb-hidden", "xapp-hidden"
	for keys, config := range map[string]slack.Config{
		"slack.bot_token slack.client_id":          {AppToken: app},
		"slack.app_token slack.signing_secret":     {BotToken: bot},
		"slack.bot_token slack.app_token swapped":  {BotToken: app, AppToken: bot},
		"slack.bot_token xoxb-":                    {BotToken: "xoxp-hidden", AppToken: app},
		"slack.app_token xapp-":                    {BotToken: bot, AppToken: "hidden"},
		"slack.api_url":                            {BotToken: bot, AppToken: app, APIURL: "hidden"},
		"slack.bot_token slack.client_id remove":   {BotToken: bot, AppToken: app, ClientID: "1"},
		"slack.client_secret slack.encryption_key": {AppToken: app, ClientID: "1", EncryptionKey: "hidden"},
		"http.public_url store":                    {AppToken: app, ClientID: "1", ClientSecret: "hidden", PublicURL: "http://handplay.invalid"},
	} {
		_, err := slack.New(config)
		contains(t, fmt.Sprint(err), strings.Fields(keys)...)
		equal(t, strings.Contains(fmt.Sprint(err), "hidden"), false)
	}
}

func linkedManifest(t *testing.T, text string) slackgo.Manifest {
	link := must(url.Parse(regexp.MustCompile(`https://api\.slack\.com/apps\S+`).FindString(text)))
	var linked, printed slackgo.Manifest
	equal(t, json.Unmarshal([]byte(link.Query().Get("manifest_json")), &linked), nil)
	equal(t, json.Unmarshal([]byte(text[strings.Index(text, "{"):]), &printed), nil)
	equal(t, linked, printed)
	return linked
}

func TestTheManifestFollowsTheCommandTable(t *testing.T) {
	const events = "https://handplay.invalid/slack/events"
	for requestURL, text := range map[string]string{"": slack.Setup("", true), events: slack.Setup("https://handplay.invalid/", false)} {
		manifest := linkedManifest(t, text)
		equal(t, manifest.Settings.SocketModeEnabled, requestURL == "")
		equal(t, manifest.Settings.EventSubscriptions.RequestUrl, requestURL)
		equal(t, manifest.Settings.Interactivity.RequestUrl, requestURL)
		equal(t, strings.Contains(text, `"org_deploy_enabled": true`), requestURL != "")
		for i, root := range chat.Roots {
			command := manifest.Features.SlashCommands[i]
			equal(t, command.Command+command.Url, "/"+string(root.Root)+requestURL)
			equal(t, strings.Count(command.UsageHint, "|")+1, len(root.Commands))
		}
		equal(t, strings.Count(text, `"should_escape": true`), len(chat.Roots))
		equal(t, regexp.MustCompile(`\w+:history`).FindAllString(text, -1), []string{"im:history"})
	}
	contains(t, slack.Setup("", false), "Set http.public_url")
}

func TestCheckWantsTheManifestsScopes(t *testing.T) {
	scopes := linkedManifest(t, slack.Setup("", true)).OAuthConfig.Scopes.Bot
	r := newRig(t, slacktest.Options{}, slacktest.WorkspaceOptions{Scopes: scopes})
	adapter := must(slack.New(r.config))
	equal(t, len(adapter.Check(r.ctx)), 0)
	equal(t, adapter.Handler(), nil)
	equal(t, len(r.fake.Sockets()), 0)

	r.config.BotToken = r.fake.AddWorkspace(slacktest.WorkspaceOptions{Scopes: scopes[2:]}).BotToken()
	contains(t, fmt.Sprint(must(slack.New(r.config)).Check(r.ctx)), scopes[0]+", "+scopes[1], "reinstall")
}
