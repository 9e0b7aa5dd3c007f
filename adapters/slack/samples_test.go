package slack_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

// sample says how to send one of the payloads from Slack's SDKs, and what the bot must get.
type sample struct {
	envelope string   // the type to wrap it in; "inner" for a bare event, and "" for a whole envelope
	team     string   // the installation, which is replaced with the fake's
	changes  []string // pairs of old and new text
	want     string   // empty when it is ignored on purpose
}

var samples = map[string][]sample{
	"socket-hello.json": {{}},
	"socket-slash-command.json": {
		{team: "T111"}, // not a command of ours
		{team: "T111", changes: []string{"/hi-socket-mode", "/hands"}, want: "S/U111 in S/C111: chat.CommandLine{hands }"},
	},
	"socket-block-actions-message.json": {{team: "T111", want: "S/U111 in S/C111: chat.Press{a <nil> 0 {S/C111 1605853634.000400} true false}"}},
	"socket-event-retry.json": {
		{team: "T111"}, // said in a channel
		{team: "T111", changes: []string{`"channel_type": "channel"`, `"channel_type": "im"`}, want: "S/U111 in S/C111: chat.Typed{@}"},
	},
	"block-actions-ephemeral.json":           {{envelope: "interactive", team: "T111", want: "S/U111 in S/C111: chat.Press{save <nil> 1 { } false false}"}},
	"block-actions-org-install.json":         {{envelope: "interactive", team: "E111", want: "S/W111 in S/C111: chat.Press{a <nil> 1 { } false false}"}},
	"block-actions-dm.json":                  {{envelope: "interactive", team: "T03E94MJU", want: "S/U03E94MK0 in S/D065ZJQQQAE: chat.Press{a <nil> 0 {S/D065ZJQQQAE 1700455285.968429} true false}"}},
	"block-actions-home.json":                {{envelope: "interactive", team: "T12345678", want: "S/U12345678 in : chat.Press{clear-settings-button <nil> 2 { } false false}"}},
	"view-submission.json":                   {{envelope: "interactive", team: "T12345678", want: "S/U12345678 in : chat.Submission{modal-callback-id map[comment:Just amazing! rating:3] []  2}"}},
	"view-submission-slack-connect.json":     {{envelope: "interactive", team: "T-installed-workspace", want: "S/W111 in : chat.Submission{view-id map[zniAM:Hi there!] []  2}"}},
	"inner-message-im.json":                  {{envelope: "inner", want: "S/U2147483697 in S/D024BE91L: chat.Typed{Hello hello can you hear me?}"}},
	"inner-message-changed-undecodable.json": {{envelope: "inner"}}, // an edit
	"event-bot-message-no-subtype.json": { // from a bot, wherever it is said
		{envelope: "events_api", team: "T111"},
		{envelope: "events_api", team: "T111", changes: []string{`"channel_type": "channel"`, `"channel_type": "im"`}},
	},
	"event-tokens-revoked.json":  {{envelope: "events_api", team: "T111"}}, // only a user's token
	"event-app-uninstalled.json": {{envelope: "events_api", team: "T111", want: " in : chat.Removed{}"}},
}

func TestSlacksOwnSamples(t *testing.T) {
	specs := os.Getenv("HANDPLAY_SPECS")
	if specs == "" {
		t.Skip("HANDPLAY_SPECS does not name a folder with slack-payloads")
	}
	files := must(filepath.Glob(filepath.Join(specs, "slack-payloads", "*.json")))
	equal(t, len(files), len(samples))
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			cases := samples[filepath.Base(file)]
			if cases == nil {
				t.Fatal("nothing says how this sample is handled")
			}
			r, _ := withOAuth(t) // where the installation must be read from the payload
			r.install(r.team)
			// The token counts as dead, so that nothing but its list keeps a revocation from the bot.
			r.fake.Inject(slacktest.Fault{Method: "auth.test", Effect: slacktest.Refuse, Code: "token_revoked"})
			for _, c := range cases {
				sent := r.sendSample(c, string(must(os.ReadFile(file))))
				if c.want == "" {
					r.wantIgnored(sent)
					continue
				}
				equal(t, describe(r.take(sent)), strings.ReplaceAll(c.want, "S/", r.team.ID+"/"))
			}
			equal(t, strings.Contains(r.log.String(), "WARN"), false)
		})
	}
}

func (r *rig) sendSample(c sample, text string) *slacktest.Delivery {
	text = strings.NewReplacer(c.changes...).Replace(text)
	if c.team != "" {
		text = strings.ReplaceAll(text, c.team, r.team.ID)
	}
	switch c.envelope {
	case "inner":
		return r.team.SendEvent([]byte(text))
	case "":
		return r.fake.SendRaw([]byte(text))
	}
	return r.fake.SendRaw(fmt.Appendf(nil, `{"envelope_id":"1","type":%q,"accepts_response_payload":true,"payload":%s}`, c.envelope, text))
}

func describe(input chat.Input) string {
	return fmt.Sprintf("%s in %s: %T%[3]v", input.User.ID, input.Channel, input.Action)
}
