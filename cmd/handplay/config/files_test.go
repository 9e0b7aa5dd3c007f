package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/cmd/internal/catalog"
)

func write(t *testing.T, path, text string) string {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEverySecretCanComeFromAFile(t *testing.T) {
	const value = "postgres://h/d" // which every one of them takes
	for _, name := range []string{
		"discord.token", "slack.bot_token", "slack.app_token", "slack.signing_secret",
		"slack.client_id", "slack.client_secret", "slack.encryption_key", "store.url",
	} {
		variable := envPrefix + strings.ToUpper(strings.ReplaceAll(name, ".", "_"))
		want, err := load(t, "", variable+"="+value)
		if err != nil {
			t.Fatal(err)
		}
		wide := "\xff\xfe" + strings.Join(strings.Split(value+"\r\n", ""), "\x00") + "\x00"
		for _, text := range []string{value, value + "\n", wide} {
			file := write(t, filepath.Join(t.TempDir(), "secret"), text)
			expect(t, want, name+": postgres://loses", variable+"=", variable+"_FILE="+file)
			expect(t, want, name+"_file: "+file)
			if _, err := load(t, "", variable+"=postgres://other", variable+"_FILE="+file); err == nil || !strings.Contains(err.Error(), "keep one") {
				t.Errorf("with both variables of %s: %v", name, err)
			}
		}
	}
}

func TestASecretsFileMustHoldItAlone(t *testing.T) {
	for text, want := range map[string]string{"\n": "is empty", "HANDPLAY_DISCORD_TOKEN=abc": "the secret alone"} {
		file := write(t, filepath.Join(t.TempDir(), "secret"), text)
		if _, err := load(t, "", "HANDPLAY_DISCORD_TOKEN_FILE="+file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestLinksForPlayers(t *testing.T) {
	want := defaults()
	want.PrivacyURL, want.SupportURL = "https://example.com/privacy#bot", "mailto:help@example.com"
	expect(t, want, "privacy_url: https://example.com/privacy#bot\nsupport_url: mailto:help@example.com")
	expect(t, want, "", "HANDPLAY_PRIVACY_URL=https://example.com/privacy#bot", "HANDPLAY_SUPPORT_URL=help@example.com")
}

func TestAFileMeantAsTheConfigIsNamed(t *testing.T) {
	example := read(t, "../../../config.example.yaml")
	for _, c := range []struct {
		file, text string
		named      bool
	}{
		{".env", "HANDPLAY_DISCORD_TOKEN=abc", true},
		{".env", "# mine\r\nexport DISCORD_TOKEN=\"abc\"\r\n", true},
		{"handplay.env", "HANDPLAY_LOG_LEVEL=warn", true},
		{"config.yml", "rules: {duel: {hp: 3}}", true},
		{"config.yaml.txt", "discord:\n\ttoken: abc", true},
		{"config (1).yaml", "discord: {token: abc}", true},
		{"Handplay.yaml", "log: {level: warn}", true},
		{"config.json", `{"token": "abc"}`, true},
		{"config.example.yaml", strings.Replace(example, `token: ""`, `token: "abc"`, 1), true},

		{"config.example.yaml", example, false},
		{"config.yml", "theme: dark", false},
		{".env", "EDITOR=vi\nHANDPLAY_DISCORD_TOKEN=\n", false},
		{".env", "HANDPLAY_LOG_FORMAT=json", false}, // it was exported
		{"notes.yaml", "discord: {token: abc}", false},
	} {
		t.Chdir(t.TempDir())
		write(t, c.file, c.text)
		got, err := Load("", []string{"HANDPLAY_LOG_FORMAT=text"}, catalog.Games)
		if err != nil {
			t.Fatal(err)
		}
		want := defaults()
		want.File, want.Strays = "", got.Strays
		if named := strings.HasPrefix(strings.Join(got.Strays, ""), c.file+" is not read"); named != c.named || !cmp.Equal(got, want) {
			t.Errorf("%s with %.40q: got %+v", c.file, c.text, got)
		}
	}
}
