package config

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// secrets are the keys whose value can be in a file, named by the key with fileSuffix.
var secrets = []string{
	"discord.token", "slack.bot_token", "slack.app_token", "slack.signing_secret",
	"slack.client_id", "slack.client_secret", "slack.encryption_key", "store.url",
}

const fileSuffix = "_file"

func secretFileNames() (names []string) {
	for _, name := range secrets {
		names = append(names, name+fileSuffix)
	}
	return names
}

// readSecret never repeats the path, which may be the secret itself in the wrong key.
func readSecret(path string) (string, error) {
	text, err := readText(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("must name a file that this user can read (%w)", failure.Err)
	}
	if err != nil {
		return "", errors.New("names a file that is too large to be a secret")
	}
	if text = tidy(text); text == "" {
		return "", errors.New("names a file that is empty")
	}
	if strings.Contains(text, envPrefix) {
		return "", errors.New("must name a file that holds the secret alone, with no variable's name")
	}
	return text, nil
}
