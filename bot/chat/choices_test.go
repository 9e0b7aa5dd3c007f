package chat_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"handplay/bot/chat"
	"handplay/bot/locales"
)

func eachLanguage(t *testing.T, check func(t *testing.T, language chat.Locale)) {
	for _, language := range locales.Languages {
		t.Run(language.Tag, func(t *testing.T) { check(t, chat.Locale(language.Tag)) })
	}
}

func TestEveryLabelCanBeTyped(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language chat.Locale) {
		for _, root := range chat.Roots {
			for _, spec := range root.Commands {
				parse := func(typed string) chat.Command {
					command, _ := chat.CommandLine{Root: root.Root, Text: text(typed)}.Parse(recognises, language)
					return command
				}
				if label := spec.Label.In(language); spec.Label != "" && (label == string(spec.Label) || parse(label).Name != spec.Name) {
					t.Errorf("%q is not read as the command %s", label, spec.Name)
				}
				for _, option := range spec.Options {
					for _, choice := range option.Choices {
						for _, id := range chat.LabelsOf(choice) {
							label := id.In(language)
							for _, typed := range []string{label, strings.ToUpper(label)} {
								got, _ := option.Choice(parse(string(spec.Name)+" "+typed).Arg(option.Name), language)
								if got != choice || label == string(id) {
									t.Errorf("%s %q gives %s=%q, want %q", spec.Name, typed, option.Name, got, choice)
								}
							}
						}
					}
				}
			}
		}
	})
}

func TestNamedOptionsShowTheLabelsThatAClientOffers(t *testing.T) {
	usage := chat.Usage{Name: chat.CmdSettings, Args: []chat.Argument{{Option: chat.OptSetting, Value: "block"}, {Option: chat.OptPlayer, Value: "@player"}}}
	if got := strings.Join(usage.NamedOptions("de"), " "); got != "setting:blockieren player:@player" {
		t.Errorf("got %q", got)
	}
}

var (
	quotedCommand = regexp.MustCompile("`/(hands|hands-admin) ([^`{]+)`")
	placeholder   = regexp.MustCompile(`@(\S+)`)
)

// A translator may rename the person in an example, and nothing else.
func TestEveryQuotedCommandCanBeTyped(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language chat.Locale) {
		files, _ := fs.Glob(locales.Files, string(language)+"/*.yaml")
		found := 0
		for _, file := range files {
			source, err := fs.ReadFile(locales.Files, file)
			if err != nil {
				t.Fatal(err)
			}
			for _, quoted := range quotedCommand.FindAllStringSubmatch(string(source), -1) {
				found++
				line := chat.CommandLine{Root: chat.Root(quoted[1]), Text: text(placeholder.ReplaceAllString(quoted[2], "<someone>"))}
				command, mistake := line.Parse(recognises)
				_, spec, _ := chat.Spec(command.Name)
				badChoice := slices.ContainsFunc(spec.Options, func(option chat.OptionSpec) bool {
					typed := command.Arg(option.Name)
					return typed != "" && option.Choices != nil && !slices.Contains(option.Choices, typed)
				})
				if mistake != nil || badChoice {
					t.Errorf("%s quotes %s, which cannot be run", file, quoted[0])
				}
			}
		}
		if found == 0 {
			t.Error("no command is quoted")
		}
	})
}

// A DM is read as a command before it is read as a move.
func TestNoWordOfAMoveIsACommand(t *testing.T) {
	eachLanguage(t, func(t *testing.T, language chat.Locale) {
		messages, err := locales.Read(locales.Files, string(language)+"/words.yaml")
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range messages {
			for word := range strings.SplitSeq(message.Other, "|") {
				if command, _ := (chat.CommandLine{Root: chat.Hands, Text: text(word)}).Parse(recognises, language); command.Name != "" {
					t.Errorf("%q of %s is read as the command %s", word, message.ID, command.Name)
				}
			}
		}
	})
}
