package bot

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/refusal"
	"handplay/bot/request"
)

// maxText is the most characters that the bot reads in one input.
const maxText = 2000

func dispatch(req *request.Request) error {
	switch action := req.In.Action.(type) {
	case chat.Press:
		req.ShowPass(action)
		return press(req, action.Button)
	case chat.Command:
		if root, _, _ := chat.Spec(action.Name); root.Root == chat.Hands && action.Arg(chat.OptGame) != "" {
			req.UseServerLanguage()
		}
		return runCommand(req, action)
	case chat.CommandLine:
		return commandLine(req, action)
	case chat.Typed:
		return typed(req, action.Text)
	case chat.Completion:
		return complete(req, action)
	case chat.HomeOpened:
		return commands.Home(req)
	case chat.Submission:
		return submit(req, action)
	case chat.Joined:
		return nil
	case chat.Removed:
		return req.Servers.Removed(req.Actor.Server)
	default:
		return fmt.Errorf("unknown action %T", action)
	}
}

func press(req *request.Request, id chat.ButtonID) error {
	pressed, ok := button.Decode(id)
	if !ok {
		return refusal.UnknownButton
	}
	if pressed.Action == button.Run {
		return commandLine(req, chat.CommandLine{Root: chat.Hands, Text: chat.Text{Body: pressed.Arg}})
	}
	if handler, ok := buttonHandlers[pressed.Action]; ok {
		return handler(req, pressed)
	}
	handler, checkRank := moderatorButtonHandlers[pressed.Action], req.NeedModerator
	if handler == nil {
		handler, checkRank = adminButtonHandlers[pressed.Action], req.NeedAdmin
	}
	if handler == nil {
		return refusal.UnknownButton
	}
	if err := checkRank(); err != nil {
		return err
	}
	return handler(req, pressed)
}

// typed takes a DM, which is a move unless it opens with a command.
func typed(req *request.Request, text chat.Text) error {
	if err := checkLength(text.Body); err != nil {
		return err
	}
	if err := commands.ResumeDMs(req, text); err != nil {
		return err
	}
	words := chat.Text{Body: strings.TrimPrefix(strings.TrimSpace(text.Body), "/"+string(chat.Hands)), Mentions: text.Mentions}
	command, mistake := parse(req, chat.CommandLine{Root: chat.Hands, Text: words})
	if mistake != nil || len(command.Users) > 0 && strings.HasPrefix(words.Body, chat.MentionMark) {
		return commands.Typed(req, text)
	}
	return runCommand(req, command)
}

func submit(req *request.Request, form chat.Submission) error {
	for field, value := range form.Values {
		if err := checkLength(value); err != nil {
			return request.InField(field, err)
		}
	}
	switch id, _ := button.Decode(form.Form); id.Action {
	case button.ChallengeForm:
		return request.InField(string(chat.OptOpponent), commands.SubmitChallenge(req, form))
	case button.RulesForm:
		return commands.SubmitRules(req, id.Arg, form)
	default:
		return refusal.UnknownButton
	}
}

func checkLength(text string) error {
	if utf8.RuneCountInString(text) > maxText {
		return refusal.TooLong.Past(maxText)
	}
	return nil
}
