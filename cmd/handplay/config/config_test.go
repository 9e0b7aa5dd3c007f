package config

import (
	"log/slog"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"handplay/bot/rules"
	"handplay/cmd/internal/catalog"
)

func load(t *testing.T, text string, environ ...string) (*Config, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile(DefaultFile, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load("", environ, catalog.Games)
}

func defaults() *Config {
	return &Config{
		File:          "config.yaml",
		Discord:       Discord{APIURL: "https://discord.com/api", RequestsPerSecond: 50},
		Slack:         Slack{APIURL: "https://slack.com/api/"},
		Store:         Store{Path: "handplay.db"},
		Backup:        Backup{Keep: 7},
		ConsolePath:   "handplay-console.db",
		HTTP:          HTTP{Listen: "127.0.0.1:3000"},
		MetricsListen: "127.0.0.1:9464",
		Rules:         rules.Defaults{},
	}
}

func expect(t *testing.T, want *Config, text string, environ ...string) {
	t.Helper()
	got, err := load(t, text, environ...)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%q with %q: %v\n%s", text, environ, err, diff)
	}
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestNothingSetGivesTheDefaults(t *testing.T) {
	example := read(t, "../../../config.example.yaml")
	for _, text := range []string{"", "\ufeff", "# only a note\n", "---\n...\n", "discord:\n  # token: x\nrules:\n  duel:\n", "log: {level: ~}", "backup: {dir: off, keep: 7}", example} {
		expect(t, defaults(), text, "HANDPLAY_DISCORD_TOKEN=", "HANDPLAY_TEST_POSTGRES=x", "HANDPLAY_METRICS_PORT=tcp://10.0.0.1:80")
	}
}

func TestTheExampleAndTheManualCoverEveryKey(t *testing.T) {
	manual := read(t, "../../../docs/configuration.md")
	example := regexp.MustCompile(`(?m)^(  )?# ( *[a-z_]+:)`).ReplaceAllString(read(t, "../../../config.example.yaml"), "$1$2")
	if _, err := load(t, example); err != nil {
		t.Errorf("with every line switched on: %v", err)
	}
	for _, name := range Names() {
		if !regexp.MustCompile(`(?m)^` + strings.Replace(name, ".", `:\n(?:(?: .*)?\n)*  `, 1) + `:`).MatchString(example) {
			t.Errorf("config.example.yaml lacks %s", name)
		}
		if !strings.Contains(manual, "| `"+name+"` |") {
			t.Errorf("docs/configuration.md lacks %s", name)
		}
	}
}

func TestTheSameResultHoweverItIsWritten(t *testing.T) {
	const clean = `discord:
  token: abc.def
  shards: 0-2
  shard_count: 4
slack:
  client_id: 1000.2000
backup:
  dir: my backups
  keep: 30
metrics:
  listen: off
log:
  level: warn
rules:
  all:
    dms: off
    clock: 90s
  duel:
    hp: 12
`
	want := defaults()
	want.Discord.Token, want.Discord.Shards, want.Discord.ShardCount = "abc.def", []int{0, 1, 2}, 4
	want.Slack.ClientID, want.MetricsListen, want.Log.Level = "1000.2000", "", slog.LevelWarn
	want.Backup = Backup{Dir: "my backups", Keep: 30}
	want.Rules = rules.Defaults{"all": {"dms": "off", "clock": "1m30s"}, "duel": {"hp": "12"}}

	for _, change := range [][2]string{
		{"", ""}, {"\n", "\r\n"}, {"discord:", "\ufeffDiscord:"}, {"  ", "    "}, {" ", "\u00a0"}, {"off", "No"}, {"off", "false"},
		{"12", `"12"`}, {": 4", ": ' 4'"}, {"shard_count", "shard-count"}, {"warn", "WARNING"}, {"90s", "1.5 minutes"},
		{"abc.def", `" Bot abc.def "`}, {"abc.def", "“abc.def”"}, {"abc.def", "abc.\n    def"},
		{"0-2", "[2, 0, 1]"}, {"0-2", `"0, 1 - 2"`}, {"0-2", "\n    - 0-1\n    - 2"}, {"log:\n  level", "log.level"},
	} {
		expect(t, want, strings.ReplaceAll(clean, change[0], change[1]))
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, want, wide)
	expect(t, want, "discord: {token: loses}\nrules: {duel: {hp: 3}}",
		"HANDPLAY_DISCORD_TOKEN=\"abc.def\"\r", "HANDPLAY_DISCORD_SHARDS=0,1,2", "HANDPLAY_DISCORD_SHARD_COUNT=4",
		"HANDPLAY_SLACK_CLIENT_ID=1000.2000", "HANDPLAY_METRICS_LISTEN=off", "HANDPLAY_LOG_LEVEL=warn",
		"HANDPLAY_BACKUP_DIR=my backups", "HANDPLAY_BACKUP_KEEP=30", "HANDPLAY_RULES_ALL_DMS=no", "HANDPLAY_RULES_ALL_CLOCK=90s", "HANDPLAY_RULES_DUEL_HP=12")
}

func TestAFaultNamesItsKeyAndLineButNoSecret(t *testing.T) {
	const secret = "s3cr3t0123456789abcdef0123456789"
	for text, want := range map[string]string{
		"\ndiscord:\n  tokn: $":                        "config.yaml line 3: unknown key discord.tokn; did you mean discord.token?",
		"discord:\ntoken: $":                           "line 2: unknown key token; indent it under its section, as discord.token",
		"discrod:\n  token: $":                         "line 2: unknown key discrod.token; did you mean discord.token?",
		"store:\n  file:":                              "line 2: unknown key store.file",
		"discord:\n  token:$":                          "line 1: discord is a section",
		"discord:\n  $: x":                             "line 2: this is not a key",
		"discord:\n  token: {$}":                       "line 2: discord.token takes one value",
		"discord:\n  token: *$":                        "not valid YAML",
		"discord:\n\ttoken: $":                         "line 2: not valid YAML, as it is indented with a tab",
		"```yaml\ndiscord:\n  token: $\n```":           "line 1: not valid YAML; remove the lines of ```",
		"store:\n  path: ~/handplay.db":                "line 2: store.path starts with ~",
		"discord:\n  token: $…":                        "line 2: discord.token holds a character",
		"discord:\n  token: a\n  token: $":             "line 3: discord.token is already set at config.yaml line 2",
		"$":                                            "line 1: expected lines of key: value",
		"discord:\n  requests_per_second: $":           "line 2: discord.requests_per_second must be a whole number",
		"discord:\n  shards: 3-1":                      "line 2: discord.shards must list",
		"discord:\n  shards: 2\n  shard_count: 2":      "line 2: discord.shards names shard 2",
		"slack:\n  bot_token: xapp-$":                  "line 2: slack.bot_token starts with xapp-, so it belongs in slack.app_token",
		"store:\n  url: mysql://u:$@h/d":               "line 2: store.url must look like",
		"store:\n  path: postgres://u:$@h/d":           "line 2: store.path must be a file",
		"console:\n  path: ./handplay.db":              "line 2: console.path and store.path are the same file",
		"backup:\n  dir: true":                         "line 2: backup.dir must be a folder",
		"backup:\n  dir: s3://key:$@bucket":            "line 2: backup.dir must be a folder",
		"backup:\n  dir: b\n  keep: 0":                 "line 3: backup.keep must be a whole number from 1",
		"backup:\n  keep: 3":                           "line 2: backup.keep is set, but no backup is made",
		"metrics:\n  listen: localhost":                "line 2: metrics.listen must be an address",
		"log:\n  level: loud\n  format: xml":           "line 3: log.format must be text or json",
		"discord:\n  token_file: $":                    "line 2: discord.token_file must name a file that this user can read",
		"discord:\n  tokn_file: $":                     "did you mean discord.token_file?",
		"log:\n  level_file: x":                        "unknown key log.level_file",
		"privacy_url: example.com/privacy":             "line 1: privacy_url must be a URL",
		"privacy_url: mailto:a@example.com":            "line 1: privacy_url must be a URL",
		"privacy_url: https://me:$@example.com":        "line 1: privacy_url is shown to players",
		"support_url: https://example.com/a>|<!here":   "line 1: support_url is shown to players",
		"support_url: javascript:alert(1)":             "mailto:you@example.com will also do",
		"discord:\n  privacy_url: https://example.com": "unknown key discord.privacy_url",
		"rules:\n  clock: 5m":                          "line 2: a house rule needs all or a game",
		"rules:\n  dule:\n    hp: 5":                   "did you mean duel?",
		"rules:\n  duel:\n    hp: 0":                   "line 3: rules.duel.hp: hp cannot be",
		"rules:\n  duel:\n    hp: $":                   "line 3: rules.duel.hp: it takes 1 to 20",
		"rules:\n  all:\n    hp: 5":                    "line 3: rules.all.hp: hp is a rule of duel",
		"rules:\n  rps:\n    hp: 5":                    "line 3: rules.rps.hp: hp is a rule of duel",
		"rules:\n  rps:\n    speed: 5":                 "line 3: rules.rps.speed: There is no rule",
		"rules:\n  all:\n    clock: 60":                "add a unit",
		"rules:\n  all:\n    penalty: [a, b]":          "line 3: rules.all.penalty takes one value",
		"HANDPLAY_DISCORD_TOKN=$":                      "HANDPLAY_DISCORD_TOKN: unknown key discord.tokn; did you mean",
		"HANDPLAY_RULES_CHOPSTICKS_SPLIT_LIMIT=100":    "HANDPLAY_RULES_CHOPSTICKS_SPLIT_LIMIT: rules.chopsticks.split_limit:",
		strings.Repeat("#", largestFile+1):             "too large",
	} {
		text = strings.ReplaceAll(text, "$", secret)
		var environ []string
		if strings.HasPrefix(text, envPrefix) {
			text, environ = "", []string{text}
		}
		if _, err := load(t, text, environ...); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret[:8]) {
			t.Errorf("%.80q %q: got %v, want %q", text, environ, err, want)
		}
	}
}

func TestOnlyTheDefaultFileMayBeMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := Load("", nil, catalog.Games); err != nil {
		t.Error(err)
	}
	if _, err := Load("other.yaml", nil, catalog.Games); err == nil || !strings.Contains(err.Error(), "other.yaml") {
		t.Errorf("got %v, want the file named", err)
	}
}
