package config

import (
	"os"
	"regexp"
	"slices"
	"strings"
)

// Files that were meant as the config are named, and never read: one may be
// stale, or another program's, and its token would connect a bot.
var (
	variablesFile = regexp.MustCompile(`(?i)^(\.?(config|handplay))?\.env(\.local|\.txt)?$|^env(\.txt)?$`)
	settingsFile  = regexp.MustCompile(`(?i)^\.?(config|handplay)([. _-].*)?\.(ya?ml|json|toml|ini|conf|cfg|txt)$|^config$`)

	variableLine = regexp.MustCompile(`(?im)^[ \t]*(?:export |set )?(HANDPLAY_\w+|(?:DISCORD|SLACK)\w*TOKEN|(?:BOT_)?TOKEN)[ \t]*=[ \t]*["']?[^\s"']`)
	tokenLine    = regexp.MustCompile(`(?im)^[^#\n]*token["']?[ \t]*[:=][ \t]*["']?\w`)
)

// findStrays says, for each file in this folder with settings that are not read, how to have them read.
func (l *loader) findStrays(environ []string) (advice []string) {
	files, _ := os.ReadDir(".") // a folder that cannot be listed shows none
	for _, file := range files {
		name := file.Name()
		isVariables, isSettings := variablesFile.MatchString(name), l.config.File == "" && settingsFile.MatchString(name)
		if !isVariables && !isSettings {
			continue
		}
		if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
			continue // opening a pipe would wait for its writer
		}
		switch text, _ := readText(name); {
		case isVariables && setsMore(text, environ):
			advice = append(advice, name+" is not read; export its settings as "+envPrefix+" variables, or write them in "+DefaultFile)
		case isSettings && (tokenLine.MatchString(text) || l.findsKeyIn(name)):
			advice = append(advice, name+" is not read; save it as "+DefaultFile+", in the form of config.example.yaml, or name it with --config")
		}
	}
	return advice
}

// setsMore reports whether text sets a variable that the environment lacks.
func setsMore(text string, environ []string) bool {
	return slices.ContainsFunc(variableLine.FindAllStringSubmatch(text, -1), func(line []string) bool {
		return !slices.ContainsFunc(environ, func(variable string) bool { return strings.HasPrefix(variable, line[1]+"=") })
	})
}

func (l *loader) findsKeyIn(file string) bool {
	trial := newLoader(l.catalog)
	trial.readFile(file)
	return len(trial.origins) > 0
}
