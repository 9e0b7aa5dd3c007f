// Package config reads Handplay's settings from a YAML file and the environment.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"handplay/bot/prose"
	"handplay/bot/rules"
	"handplay/games"
)

// DefaultFile is read when no file is named, if it exists.
const DefaultFile = "config.yaml"

// Config is every setting, checked. It holds secrets, so it is never printed.
type Config struct {
	// File is the file that was read, if any was.
	File string
	// Strays names each file that looks meant as the config but is not read, and says what to do.
	Strays  []string
	Discord Discord
	Slack   Slack
	Store   Store
	Backup  Backup
	// ConsolePath is the console's own store.
	ConsolePath string
	HTTP        HTTP
	// MetricsListen is empty when the listener is off.
	MetricsListen string
	Log           Log
	Rules         rules.Defaults
	// PrivacyURL and SupportURL are shown to players.
	PrivacyURL, SupportURL string
}

// Discord is the discord section.
type Discord struct {
	Token, APIURL     string
	RequestsPerSecond int
	Shards            []int
	ShardCount        int
}

// Slack is the slack section.
type Slack struct {
	BotToken, AppToken, APIURL, SigningSecret string
	ClientID, ClientSecret, EncryptionKey     string
}

// Store names a PostgreSQL database by URL, or else a bbolt file.
type Store struct{ Path, URL string }

// Backup is the backup section. Daily backups are off while Dir is empty.
type Backup struct {
	Dir  string
	Keep int
}

// HTTP is the listener that Slack calls.
type HTTP struct{ Listen, PublicURL string }

// Log is the log section.
type Log struct {
	Level slog.Level
	JSON  bool
}

// On reports whether Discord is to be served.
func (d Discord) On() bool { return d.Token != "" }

// On reports whether Slack is to be served. Half a set-up counts, so that it is refused and not overlooked.
func (s Slack) On() bool { return s != Slack{APIURL: s.APIURL} }

// HasPlatform reports whether there is anything to serve.
func (c *Config) HasPlatform() bool { return c.Discord.On() || c.Slack.On() }

// entry is one value as it was written.
type entry struct {
	path  []string
	value string
	// origin is the file and line, or the environment variable.
	origin string
}

// loader gathers a Config and every fault in it.
type loader struct {
	config  *Config
	keys    []key
	catalog games.Catalog
	// origins tells where each key got its value.
	origins map[string]string
	faults  []error
}

// Load reads the file, or DefaultFile when that is empty, and then the
// environment, which wins. Its error lists each fault on a line of its own.
func Load(file string, environ []string, catalog games.Catalog) (*Config, error) {
	l := newLoader(catalog)
	for _, key := range l.keys {
		if key.initial != "" {
			l.apply(entry{path: strings.Split(key.name, "."), value: key.initial})
		}
	}
	l.readFile(file)
	l.readEnviron(environ)
	if l.faults == nil {
		l.checkTogether()
	}
	if l.faults != nil {
		return nil, errors.Join(l.faults...)
	}
	l.config.Strays = l.findStrays(environ)
	return l.config, nil
}

func newLoader(catalog games.Catalog) *loader {
	config := &Config{Rules: rules.Defaults{}}
	return &loader{config: config, keys: config.keys(), catalog: catalog, origins: map[string]string{}}
}

func (l *loader) fault(origin, format string, args ...any) {
	l.faults = append(l.faults, fmt.Errorf("%s: %w", origin, prose.Explain(fmt.Errorf(format, args...))))
}

// apply sets one value, and returns its key's proper name, or "" if it is refused.
func (l *loader) apply(e entry) string {
	if e.path[0] == rulesSection {
		return l.applyRule(e)
	}
	written := strings.Join(e.path, ".")
	name := written
	if slices.Contains(secretFileNames(), written) {
		name = strings.TrimSuffix(written, fileSuffix)
	}
	i := slices.IndexFunc(l.keys, func(k key) bool { return k.name == name })
	if i < 0 {
		l.fault(e.origin, "%s", describeUnknown(e.path))
		return ""
	}
	value := tidy(e.value)
	if value == "" {
		return ""
	}
	var err error
	if written != name {
		value, err = readSecret(value)
	}
	if err == nil {
		err = l.keys[i].set(value)
	}
	if err != nil {
		l.fault(e.origin, "%s %w", written, err)
		return ""
	}
	l.origins[name] = e.origin
	return name
}

// tidy drops what pasting leaves around a value.
func tidy(value string) string {
	return strings.Trim(value, " \t\r\n\u00a0\u200b\ufeff\"'“”‘’`")
}

func (l *loader) checkTogether() {
	c := l.config
	if shards := c.Discord.Shards; len(shards) > 0 && slices.Max(shards) >= c.Discord.ShardCount {
		l.fault(l.origins["discord.shards"], "discord.shards names shard %d, so discord.shard_count must be set above that; shards count from 0", slices.Max(shards))
	}
	if SameFile(c.Store.Path, c.ConsolePath) {
		origin := cmp.Or(l.origins["console.path"], l.origins["store.path"], c.ConsolePath)
		l.fault(origin, "console.path and store.path are the same file; give the console one of its own")
	}
	if origin := l.origins["backup.keep"]; origin != "" && l.origins["backup.dir"] == "" {
		l.fault(origin, "backup.keep is set, but no backup is made until backup.dir names a folder")
	}
	l.checkRules()
}

// SameFile reports whether two paths lead to one file, which need not exist yet.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}
