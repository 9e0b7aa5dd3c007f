package config

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"handplay/bot/prose"
	"handplay/games"
)

// key is one setting outside the rules.
type key struct {
	name    string
	initial string
	// set returns an error that follows the key's name and never repeats the value, which may be a misplaced secret.
	set func(value string) error
}

const mostShards = 1 << 16

func (c *Config) keys() []key {
	return []key{
		{"discord.token", "", into(&c.Discord.Token, token)},
		{"discord.api_url", "https://discord.com/api", into(&c.Discord.APIURL, webURL)},
		{"discord.requests_per_second", "50", into(&c.Discord.RequestsPerSecond, number(1, 10_000_000))},
		{"discord.shards", "", into(&c.Discord.Shards, shards)},
		{"discord.shard_count", "", into(&c.Discord.ShardCount, number(0, mostShards))},
		{"slack.bot_token", "", into(&c.Slack.BotToken, slackToken("xapp-", "slack.app_token"))},
		{"slack.app_token", "", into(&c.Slack.AppToken, slackToken("xoxb-", "slack.bot_token"))},
		{"slack.api_url", "https://slack.com/api/", into(&c.Slack.APIURL, webURL)},
		{"slack.signing_secret", "", into(&c.Slack.SigningSecret, secret)},
		{"slack.client_id", "", into(&c.Slack.ClientID, secret)},
		{"slack.client_secret", "", into(&c.Slack.ClientSecret, secret)},
		{"slack.encryption_key", "", into(&c.Slack.EncryptionKey, verbatim)},
		{"store.path", "handplay.db", into(&c.Store.Path, filePath)},
		{"store.url", "", into(&c.Store.URL, databaseURL)},
		{"backup.dir", "", into(&c.Backup.Dir, folderOrOff)},
		{"backup.keep", "7", into(&c.Backup.Keep, number(1, 3650))},
		{"console.path", "handplay-console.db", into(&c.ConsolePath, filePath)},
		{"http.listen", "127.0.0.1:3000", into(&c.HTTP.Listen, address)},
		{"http.public_url", "", into(&c.HTTP.PublicURL, webURL)},
		{"metrics.listen", "127.0.0.1:9464", into(&c.MetricsListen, addressOrOff)},
		{"log.level", "info", into(&c.Log.Level, logLevel)},
		{"log.format", "text", into(&c.Log.JSON, isJSON)},
		{"privacy_url", "", into(&c.PrivacyURL, link)},
		{"support_url", "", into(&c.SupportURL, linkOrMail)},
	}
}

func into[T any](field *T, parse func(string) (T, error)) func(string) error {
	return func(value string) (err error) {
		*field, err = parse(value)
		return err
	}
}

// Names lists every key outside the rules.
func Names() []string {
	var names []string
	for _, key := range new(Config).keys() {
		names = append(names, key.name)
	}
	return names
}

// isPlainName reports whether a name is short enough to be no token or secret, and safe to print.
func isPlainName(name string) bool {
	return name != "" && len(name) < 32 && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number) && r != '_' && r != ' '
	})
}

func describeUnknown(path []string) string {
	name, leaf := strings.Join(path, "."), path[len(path)-1]
	if !isPlainName(leaf) || len(name) > 50 {
		return "this is not a key; config.example.yaml lists the keys"
	}
	var beside, elsewhere []string
	for _, known := range Names() {
		section, knownLeaf, _ := strings.Cut(known, ".")
		if section == path[0] {
			beside = append(beside, known)
		}
		if knownLeaf == leaf || known == leaf {
			elsewhere = append(elsewhere, known)
		}
	}
	near, isNear := games.Nearest(name, slices.Concat(Names(), secretFileNames(), []string{rulesSection}))
	switch {
	case len(path) == 1 && beside != nil:
		return name + " is a section; below it, indented, write lines of key: value for " + list(games.Or, beside)
	case len(path) == 1 && elsewhere != nil:
		return "unknown key " + name + "; indent it under its section, as " + list(games.Or, elsewhere)
	case isNear:
		return "unknown key " + name + "; did you mean " + near + "?"
	case beside != nil:
		return "unknown key " + name + "; the keys there are " + list(games.And, beside)
	case elsewhere != nil:
		return "unknown key " + name + "; did you mean " + list(games.Or, elsewhere) + "?"
	}
	return "unknown key " + name + "; config.example.yaml lists the keys"
}

func verbatim(value string) (string, error) { return value, nil }

// secret drops the white space that pasting and line wrapping put in.
func secret(value string) (string, error) {
	value = strings.Join(strings.Fields(value), "")
	if strings.ContainsFunc(value, func(r rune) bool { return r < ' ' || r >= unicode.MaxASCII }) {
		return "", errors.New("holds a character that no token or secret has; copy it again")
	}
	return value, nil
}

var authorizationScheme = regexp.MustCompile(`(?i)^(bot|bearer)[\s\p{Zs}]+`)

func token(value string) (string, error) {
	return secret(authorizationScheme.ReplaceAllString(value, ""))
}

func slackToken(wrongPrefix, belongsIn string) func(string) (string, error) {
	return func(value string) (string, error) {
		value, err := token(value)
		if strings.HasPrefix(value, wrongPrefix) {
			return "", fmt.Errorf("starts with %s, so it belongs in %s", wrongPrefix, belongsIn)
		}
		return value, err
	}
}

func number(least, most int) func(string) (int, error) {
	return func(value string) (int, error) {
		n, err := strconv.Atoi(value)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("must be a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

var shardDash = regexp.MustCompile(`\s*[-–]\s*`)

func shards(value string) ([]int, error) {
	var all []int
	shard := number(0, mostShards-1)
	spans := shardDash.ReplaceAllString(strings.Trim(value, "[]"), "-")
	for span := range strings.FieldsSeq(strings.ReplaceAll(spans, ",", " ")) {
		from, to, isRange := strings.Cut(span, "-")
		if !isRange {
			to = from
		}
		first, errFirst := shard(from)
		last, errLast := shard(to)
		if errFirst != nil || errLast != nil || last < first || len(all) > mostShards {
			return nil, errors.New(`must list shard numbers, such as "0-3" or "0,2"`)
		}
		for n := first; n <= last; n++ {
			all = append(all, n)
		}
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

func webURL(value string) (string, error) {
	parsed, err := url.Parse(value)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return "", errors.New("must be a URL that starts with https:// or http://")
	}
	return value, nil
}

// link is a URL that players are shown, so it holds no password and nothing that would break out of a message's link.
func link(value string) (string, error) {
	value, err := webURL(value)
	if parsed, _ := url.Parse(value); err == nil && (parsed.User != nil || strings.ContainsFunc(value, breaksLink)) {
		return "", errors.New(`is shown to players, so it can hold no password, space or any of <>|"`)
	}
	return value, err
}

func breaksLink(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`<>|"`, r) }

var mailAddress = regexp.MustCompile(`^(?i:mailto:)?([^:/@]+@[^:/@]+\.[^:/@]+)$`)

func linkOrMail(value string) (string, error) {
	if found := mailAddress.FindStringSubmatch(value); found != nil && !strings.ContainsFunc(value, breaksLink) {
		return "mailto:" + found[1], nil
	}
	value, err := link(value)
	if err != nil {
		return "", fmt.Errorf("%w; mailto:you@example.com will also do", err)
	}
	return value, nil
}

// IsDatabaseURL tells a PostgreSQL URL from a file's path.
func IsDatabaseURL(value string) bool {
	return strings.HasPrefix(value, "postgres://") || strings.HasPrefix(value, "postgresql://")
}

func databaseURL(value string) (string, error) {
	if !IsDatabaseURL(value) {
		return "", errors.New("must look like postgres://user:password@host/database; a file goes in store.path")
	}
	return value, nil
}

func filePath(value string) (string, error) {
	if strings.Contains(value, "://") {
		return "", errors.New("must be a file; a database goes in store.url")
	}
	if strings.HasPrefix(value, "~/") {
		return "", errors.New("starts with ~, which only a shell understands; write the whole path")
	}
	return value, nil
}

func folderOrOff(value string) (string, error) {
	toggle, _ := games.Rule{Kind: games.Toggle}.Parse(value) // what is no toggle is read as a folder
	switch {
	case toggle == games.Off:
		return "", nil
	case toggle == games.On || strings.Contains(value, "://"):
		return "", errors.New("must be a folder on this machine, such as backups, or off")
	}
	return filePath(value)
}

// address takes a bare port to mean loopback.
func address(value string) (string, error) {
	if !strings.Contains(value, ":") {
		value = "127.0.0.1:" + value
	}
	_, port, err := net.SplitHostPort(value)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", errors.New(`must be an address and a port, such as 127.0.0.1:8080, or ":8080" for every interface`)
	}
	return value, nil
}

func addressOrOff(value string) (string, error) {
	toggle, _ := games.Rule{Kind: games.Toggle}.Parse(value) // what is no toggle is read as an address
	if toggle == games.Off {
		return "", nil
	}
	listen, err := address(value)
	if err != nil {
		return "", fmt.Errorf("%w, or off", err)
	}
	return listen, nil
}

func logLevel(value string) (level slog.Level, err error) {
	if level.UnmarshalText([]byte(strings.TrimSuffix(strings.ToLower(value), "ing"))) != nil {
		err = errors.New("must be debug, info, warn or error")
	}
	return level, err
}

func isJSON(value string) (bool, error) {
	if !strings.EqualFold(value, "text") && !strings.EqualFold(value, "json") {
		return false, errors.New("must be text or json")
	}
	return strings.EqualFold(value, "json"), nil
}

func list(join games.Join, names []string) string {
	return prose.In("").Join(games.Literals(join, names))
}
