package bot

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"handplay/bot/admin"
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/pages"
	"handplay/bot/refusal"
	"handplay/games"
)

func commandLine(c *call.Call, line chat.CommandLine) error {
	if err := checkLength(line.Text.Body); err != nil {
		return err
	}
	command, mistake := line.Parse(recogniser(c))
	switch {
	case mistake != nil:
		return call.Refuse(c.Voice.Mistake(line.Root, mistake))
	case command.Name == "" && line.Root == chat.Admin:
		return pages.AdminHelp(c, button.Button{})
	}
	// A word that fits nothing is taken for the game, though it may have been meant as something else.
	if typed := command.Arg(chat.OptGame); typed != "" {
		_, err := c.Scope(typed)
		if reason, unknown := c.ReasonFor(err); unknown {
			return call.Refuse(c.Voice.WithForm(reason, command.Name))
		}
	}
	return runCommand(c, command)
}

// recogniser tells the parser of command lines which words are games, rules and seasons.
func recogniser(c *call.Call) func(chat.OptionName, string) bool {
	return func(option chat.OptionName, words string) bool {
		var err error
		switch option {
		case chat.OptGame:
			_, err = c.Scope(words)
		case chat.OptRule:
			_, err = games.FindRule(everyRule(c), words)
		case chat.OptRules:
			// A penalty runs on until its closing quotation mark, or to the end. A name also ends at the next rule.
			var settings games.Settings
			last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(words, ",;"))
			settings, err = games.ParseSettings(append(everyRule(c), house.EventRules...), words)
			if name := settings[house.Name.Name]; (settings[house.Penalty.Name] != "" || name != "" && strings.HasSuffix(words, name)) && !unicode.Is(unicode.Quotation_Mark, last) {
				return false
			}
		case chat.OptLanguage:
			_, err = house.Language.Parse(words)
		case chat.OptSeason:
			_, err = strconv.Atoi(games.ASCIIDigits(words))
		default:
			return false
		}
		return err == nil
	}
}

func everyRule(c *call.Call) []games.Rule {
	rules := house.RulesFor(nil)
	for _, game := range c.Games {
		rules = append(rules, game.Rules()...)
	}
	return rules
}

func runCommand(c *call.Call, command chat.Command) error {
	root, spec, known := chat.Spec(command.Name)
	if !known {
		c.Tell(c.Voice.Menu(c.Games))
		return nil
	}
	if err := checkRank(c, root, spec); err != nil {
		return err
	}
	switch command.Name {
	case chat.CmdSet:
		admin.SplitAssignment(command)
	case chat.CmdSettings:
		pages.GatherLanguage(command)
	default:
	}
	if err := checkOptions(c, spec, command); err != nil {
		return err
	}
	return commandHandlers[command.Name](c, command)
}

// checkRank refuses someone whom the table of commands does not allow to run one.
func checkRank(c *call.Call, root chat.RootSpec, spec chat.CommandSpec) error {
	if !root.AdminOnly {
		return nil
	}
	if c.SentAdminRoot(); spec.Moderators {
		return c.NeedModerator()
	}
	err := c.NeedAdmin()
	if errors.Is(err, refusal.AdminsOnly) && c.Rank() == chat.Moderator {
		return call.Refuse(c.Voice.NotForModerators())
	}
	return err
}

// checkOptions refuses what the table of commands does not allow, and tidies each choice's spelling.
func checkOptions(c *call.Call, spec chat.CommandSpec, command chat.Command) error {
	for _, option := range spec.Options {
		typed := strings.TrimSpace(command.Arg(option.Name))
		if err := checkLength(typed); err != nil {
			return err
		}
		switch {
		case option.People == 1 && len(command.Users) > 1:
			return call.Refuse(c.Voice.OnePerson(spec.Name))
		case option.People > 0 && len(command.Users) > 0:
		case typed == "" && option.Required:
			return call.Refuse(c.Voice.Missing(spec.Name, option.Name))
		case typed == "":
			delete(command.Args, option.Name)
		case option.Choices != nil:
			rule := games.Rule{Kind: games.Choice, Choices: option.Choices}
			if slices.Contains(option.Choices, "on") {
				rule.Kind = games.Toggle
			}
			value, err := rule.Parse(typed)
			if err != nil {
				return call.Refuse(c.Voice.UnknownChoice(option, typed))
			}
			command.Args[option.Name] = chat.Text{Body: value}
		}
	}
	return nil
}
