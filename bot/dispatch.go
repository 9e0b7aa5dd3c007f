package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/games"
)

// maxText is the most characters that the bot reads in one input.
const maxText = 2000

func (c *call) dispatch() error {
	switch action := c.in.Action.(type) {
	case chat.Press:
		return c.press(action.Button)
	case chat.Command:
		return c.command(action)
	case chat.CommandLine:
		return c.commandLine(action)
	case chat.Typed:
		return c.typed(action.Text)
	case chat.Completion:
		return c.complete(action)
	case chat.HomeOpened:
		return c.home()
	case chat.Submission:
		return c.submit(action)
	case chat.Removed:
		return c.servers.Removed(c.actor.Server)
	default:
		return fmt.Errorf("unknown action %T", action)
	}
}

func checkLength(text string) error {
	if utf8.RuneCountInString(text) > maxText {
		return refusal.TooLong.Past(maxText)
	}
	return nil
}

func (c *call) commandLine(line chat.CommandLine) error {
	if err := checkLength(line.Text.Body); err != nil {
		return err
	}
	command, mistake := line.Parse(c.recognises)
	switch {
	case mistake != nil:
		return refuse(c.voice.Mistake(line.Root, mistake))
	case command.Name == "" && line.Root == chat.Admin:
		c.tell(c.voice.AdminHelp())
		return nil
	}
	// A word that fits nothing is taken for the game, though it may have been meant as something else.
	if typed := command.Arg(chat.OptGame); typed != "" {
		_, err := c.scope(typed)
		if reason, unknown := c.reasonFor(err); unknown {
			return refuse(c.voice.WithForm(reason, command.Name))
		}
	}
	return c.command(command)
}

// recognises tells the parser of command lines which words are games, rules and seasons.
func (c *call) recognises(option chat.OptionName, words string) bool {
	var err error
	switch option {
	case chat.OptGame:
		_, err = c.scope(words)
	case chat.OptRule:
		_, err = games.FindRule(c.everyRule(), words)
	case chat.OptRules:
		// A penalty runs on until its closing quotation mark, or to the end.
		var settings games.Settings
		last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(words, ",;"))
		if settings, err = games.ParseSettings(c.everyRule(), words); settings[house.Penalty.Name] != "" && !unicode.Is(unicode.Quotation_Mark, last) {
			return false
		}
	case chat.OptSeason:
		_, err = strconv.Atoi(games.ASCIIDigits(words))
	default:
		return false
	}
	return err == nil
}

// scope finds a game by name, and gives nil for all of them.
func (c *call) scope(typed string) (games.Game, error) {
	// A client may send back a completion's label in place of its value.
	for _, game := range append(games.Catalog{nil}, c.games...) {
		if choice, typed := c.voice.ScopeChoice(game), strings.TrimSpace(typed); strings.EqualFold(typed, choice.Value) || strings.EqualFold(typed, choice.Label) {
			return game, nil
		}
	}
	return c.games.Find(typed)
}

func (c *call) everyRule() []games.Rule {
	rules := house.RulesFor(nil)
	for _, game := range c.games {
		rules = append(rules, game.Rules()...)
	}
	return rules
}

// gameOf returns the command's game, or the default one.
func (c *call) gameOf(command chat.Command) (games.Game, error) {
	if typed := command.Arg(chat.OptGame); typed != "" {
		return c.games.Find(typed)
	}
	return c.games[0], nil
}

// gamesOf returns the command's game, or every game.
func (c *call) gamesOf(command chat.Command) (games.Catalog, error) {
	typed := command.Arg(chat.OptGame)
	if typed == "" {
		return c.games, nil
	}
	game, err := c.scope(typed)
	if game == nil {
		return c.games, err
	}
	return games.Catalog{game}, nil
}

func (c *call) command(command chat.Command) error {
	root, spec, known := chat.Spec(command.Name)
	if !known {
		c.tell(c.voice.Menu(c.games))
		return nil
	}
	if root.AdminOnly {
		if err := c.needAdmin(); err != nil {
			return err
		}
	}
	if command.Name == chat.CmdSet {
		splitAssignment(command)
	}
	if err := c.checkOptions(spec, command); err != nil {
		return err
	}
	return commandHandlers[command.Name](c, command)
}

// checkOptions refuses what the table of commands does not allow, and tidies each choice's spelling.
func (c *call) checkOptions(spec chat.CommandSpec, command chat.Command) error {
	for _, option := range spec.Options {
		typed := strings.TrimSpace(command.Arg(option.Name))
		if err := checkLength(typed); err != nil {
			return err
		}
		switch {
		case option.People == 1 && len(command.Users) > 1:
			return refuse(c.voice.OnePerson(spec.Name))
		case option.People > 0 && len(command.Users) > 0:
		case typed == "" && option.Required:
			return refuse(c.voice.Missing(spec.Name, option.Name))
		case typed == "":
			delete(command.Args, option.Name)
		case option.Choices != nil:
			rule := games.Rule{Kind: games.Choice, Choices: option.Choices}
			if slices.Contains(option.Choices, "on") {
				rule.Kind = games.Toggle
			}
			value, err := rule.Parse(typed)
			if err != nil {
				return refuse(c.voice.UnknownChoice(option, typed))
			}
			command.Args[option.Name] = chat.Text{Body: value}
		}
	}
	return nil
}

var commandHandlers = map[chat.CommandName]func(*call, chat.Command) error{
	chat.CmdChallenge:   (*call).challenge,
	chat.CmdDecide:      (*call).decide,
	chat.CmdPlay:        (*call).play,
	chat.CmdResign:      (*call).resign,
	chat.CmdLeaderboard: (*call).leaderboard,
	chat.CmdStats:       (*call).stats,
	chat.CmdRules:       (*call).rules,
	chat.CmdPractice:    (*call).practice,
	chat.CmdHill:        (*call).hill,
	chat.CmdTournament:  (*call).tournament,
	chat.CmdSettings:    (*call).settings,
	chat.CmdForget:      (*call).forget,
	chat.CmdPrivacy:     (*call).privacy,
	chat.CmdHelp:        (*call).help,

	chat.CmdSet:      (*call).setRule,
	chat.CmdReset:    (*call).resetRules,
	chat.CmdChannels: (*call).channels,
	chat.CmdEnd:      (*call).end,
	chat.CmdVoid:     (*call).void,
	chat.CmdRemove:   (*call).remove,
	chat.CmdSeason:   (*call).season,
	chat.CmdExport:   (*call).export,
	chat.CmdLog:      (*call).adminLog,
}

func (c *call) press(id chat.ButtonID) error {
	pressed, ok := button.Decode(id)
	if !ok {
		return refusal.UnknownButton
	}
	if pressed.Action == button.Run {
		return c.commandLine(chat.CommandLine{Root: chat.Hands, Text: chat.Text{Body: pressed.Arg}})
	}
	if handler, ok := buttonHandlers[pressed.Action]; ok {
		return handler(c, pressed)
	}
	handler, ok := adminButtonHandlers[pressed.Action]
	if !ok {
		return refusal.UnknownButton
	}
	if err := c.needAdmin(); err != nil {
		return err
	}
	return handler(c, pressed)
}

var buttonHandlers = map[button.Action]func(*call, button.Button) error{
	button.Accept:        inLobby(referee.Accept),
	button.Decline:       inLobby(referee.Decline),
	button.Cancel:        inLobby(referee.Cancel),
	button.Join:          (*call).join,
	button.Leave:         (*call).leave,
	button.ConfirmLeave:  (*call).leave,
	button.Start:         inLobby(referee.Start),
	button.AddComputer:   inLobby(referee.AddComputer),
	button.Pick:          (*call).pressMove,
	button.Play:          (*call).pressMove,
	button.Open:          (*call).openMatch,
	button.DMMe:          (*call).askForDM,
	button.Hint:          (*call).hint,
	button.MatchRules:    (*call).matchRules,
	button.RulesPage:     (*call).rulesPage,
	button.AdminHelp:     (*call).adminHelp,
	button.Resign:        (*call).askToResign,
	button.ConfirmResign: (*call).confirmResign,
	button.Rematch:       (*call).rematch,
	button.Review:        (*call).review,
	button.Close:         (*call).closeEvent,
	button.ConfirmClose:  (*call).closeEvent,
	button.Page:          (*call).turnPage,
	button.Stats:         (*call).turnStats,
	button.Recent:        (*call).turnStats,
	button.Refresh:       func(c *call, _ button.Button) error { return c.home() },
	button.ChallengeForm: (*call).askChallenge,
	button.ConfirmForget: (*call).confirmForget,
}

var adminButtonHandlers = map[button.Action]func(*call, button.Button) error{
	button.RulesForm:         (*call).askRules,
	button.Channels:          (*call).changeChannels,
	button.ConfirmEnd:        (*call).confirmEnd,
	button.ConfirmVoid:       (*call).confirmVoid,
	button.ConfirmVoidPlayer: (*call).confirmVoidPlayer,
	button.ConfirmSeason:     (*call).confirmSeason,
	button.Relist:            (*call).putBack,
	button.OlderLog:          (*call).logPage,
}
