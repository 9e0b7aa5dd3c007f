package bot

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
)

func commandLine(req *request.Request, line chat.CommandLine) error {
	if err := checkLength(line.Text.Body); err != nil {
		return err
	}
	command, mistake := line.Parse(recogniser(req))
	switch {
	case mistake != nil:
		return request.Refuse(req.Render.Mistake(line.Root, mistake))
	case command.Name == "" && line.Root == chat.Admin:
		return commands.AdminHelp(req, button.Button{})
	}
	// A word that fits nothing is taken for the game, though it may have been meant as something else.
	if typed := command.Arg(chat.OptGame); typed != "" {
		_, err := req.Scope(typed)
		if reason, unknown := req.ReasonFor(err); unknown {
			return request.Refuse(req.Render.WithForm(reason, command.Name))
		}
	}
	return runCommand(req, command)
}

// recogniser tells the parser of command lines which words are games, rules and seasons.
func recogniser(req *request.Request) func(chat.OptionName, string) bool {
	return func(option chat.OptionName, words string) bool {
		var err error
		switch option {
		case chat.OptGame:
			_, err = req.Scope(words)
		case chat.OptRule:
			_, err = games.FindRule(everyRule(req), words)
		case chat.OptRules:
			// A penalty runs on until its closing quotation mark, or to the end. A name also ends at the next rule.
			var settings games.Settings
			last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(words, ",;"))
			settings, err = games.ParseSettings(append(everyRule(req), rules.EventRules...), words)
			if name := settings[rules.Name.Name]; (settings[rules.Penalty.Name] != "" || name != "" && strings.HasSuffix(words, name)) && !unicode.Is(unicode.Quotation_Mark, last) {
				return false
			}
		case chat.OptLanguage:
			_, err = rules.Language.Parse(words)
		case chat.OptSeason:
			_, err = strconv.Atoi(games.ASCIIDigits(words))
		default:
			return false
		}
		return err == nil
	}
}

func everyRule(req *request.Request) []games.Rule {
	rules := rules.For(nil)
	for _, game := range req.Games {
		rules = append(rules, game.Rules()...)
	}
	return rules
}

func runCommand(req *request.Request, command chat.Command) error {
	root, spec, known := chat.Spec(command.Name)
	if !known {
		req.Answer(req.Render.Menu(req.Games))
		return nil
	}
	if err := checkRank(req, root, spec); err != nil {
		return err
	}
	switch command.Name {
	case chat.CmdSet:
		commands.SplitAssignment(command)
	case chat.CmdSettings:
		commands.GatherLanguage(command)
	default:
	}
	if err := checkOptions(req, spec, command); err != nil {
		return err
	}
	return commandHandlers[command.Name](req, command)
}

// checkRank refuses someone whom the table of commands does not allow to run one.
func checkRank(req *request.Request, root chat.RootSpec, spec chat.CommandSpec) error {
	if !root.AdminOnly {
		return nil
	}
	if req.SentAdminRoot(); spec.Moderators {
		return req.NeedModerator()
	}
	err := req.NeedAdmin()
	if errors.Is(err, refusal.AdminsOnly) && req.Rank() == chat.Moderator {
		return request.Refuse(req.Render.NotForModerators())
	}
	return err
}

// checkOptions refuses what the table of commands does not allow, and tidies each choice's spelling.
func checkOptions(req *request.Request, spec chat.CommandSpec, command chat.Command) error {
	for _, option := range spec.Options {
		typed := strings.TrimSpace(command.Arg(option.Name))
		if err := checkLength(typed); err != nil {
			return err
		}
		switch {
		case option.People == 1 && len(command.Users) > 1:
			return request.Refuse(req.Render.OnePerson(spec.Name))
		case option.People > 0 && len(command.Users) > 0:
		case typed == "" && option.Required:
			return request.Refuse(req.Render.Missing(spec.Name, option.Name))
		case typed == "":
			delete(command.Args, option.Name)
		case option.Choices != nil:
			rule := games.Rule{Kind: games.Choice, Choices: option.Choices}
			if slices.Contains(option.Choices, "on") {
				rule.Kind = games.Toggle
			}
			value, err := rule.Parse(typed)
			if err != nil {
				return request.Refuse(req.Render.UnknownChoice(option, typed))
			}
			command.Args[option.Name] = chat.Text{Body: value}
		}
	}
	return nil
}
