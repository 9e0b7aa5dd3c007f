package bot

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	if line.Root == chat.Hands { // an admin may be changing that language
		req.UseServerLanguage()
	}
	command, mistake := parse(req, line)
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
	if err := checkUnclear(req, command); err != nil {
		return err
	}
	return runCommand(req, command)
}

// checkUnclear refuses free text that ends in a game, unless that is the one that would be played anyway.
func checkUnclear(req *request.Request, command chat.Command) error {
	typed := command.Unclear[chat.OptGame].Body
	usual, _ := req.GameOf(chat.Command{})
	if game, err := req.FindGame(typed); err == nil && game.Info().ID != usual.Info().ID {
		return request.Refuse(req.Render.UnclearEnding(typed))
	}
	return nil
}

// parse reads a command line in English or the sender's languages.
func parse(req *request.Request, line chat.CommandLine) (chat.Command, *chat.Mistake) {
	return line.Parse(func(option chat.OptionName, words string) bool {
		var err error
		switch option {
		case chat.OptGame:
			_, err = req.Scope(words)
		case chat.OptRule:
			_, err = games.FindRule(everyRule(req), words)
		case chat.OptRules:
			_, err = games.ParseSettings(everyRule(req), words)
		case chat.OptLanguage:
			_, err = rules.Language.Parse(words)
		case chat.OptSeason:
			_, err = strconv.Atoi(seasonNumber(req, words))
		default:
			return false
		}
		return err == nil
	}, req.Languages()...)
}

// seasonNumber reads a season as a card names it, such as "Season 2", and leaves other words as they are.
func seasonNumber(req *request.Request, typed string) string {
	digits := strings.TrimFunc(games.ASCIIDigits(typed), func(r rune) bool { return !unicode.IsDigit(r) })
	if req.IsLabel(games.ASCIIDigits(typed), games.Say("leaderboard.season", games.Args{"Number": games.Literal(digits)})) {
		return digits
	}
	return games.ASCIIDigits(strings.TrimSuffix(typed, ","))
}

func everyRule(req *request.Request) []games.Rule {
	all := slices.Concat(rules.For(nil), rules.EventRules)
	for _, game := range req.Games {
		all = append(all, game.Rules()...)
	}
	return all
}

func runCommand(req *request.Request, command chat.Command) error {
	root, spec, known := chat.Spec(command.Name)
	if !known {
		return commands.Menu(req)
	}
	if err := checkRank(req, root, spec); err != nil {
		return err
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

// checkOptions refuses what the table of commands does not allow, and turns labels into their values.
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
		case option.Name == chat.OptSeason:
			command.Args[option.Name] = chat.Text{Body: seasonNumber(req, typed)}
		case option.Choices != nil:
			value, ok := readChoice(req, option, typed)
			if !ok {
				return request.Refuse(req.Render.UnknownChoice(option, typed))
			}
			command.Args[option.Name] = chat.Text{Body: value}
		}
	}
	return nil
}

// readChoice takes a choice by any of its labels, and "on" and "off" also as a rule takes them, such as "yes".
func readChoice(req *request.Request, option chat.OptionSpec, typed string) (string, bool) {
	if value, ok := option.Choice(typed, req.Languages()...); ok {
		return value, true
	}
	value, err := games.Rule{Kind: games.Choice, Choices: option.Choices}.Parse(typed)
	return value, err == nil
}
