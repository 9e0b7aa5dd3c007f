package bot

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/commands"
	"handplay/bot/refusal"
	"handplay/bot/render"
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
		return commands.Welcome(req)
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
	handler, err := handlerFor(req, pressed.Action)
	if err != nil {
		return err
	}
	return handler(req, pressed)
}

// handlerFor finds the handler of a button or a menu, and refuses a sender who lacks the rank for it.
func handlerFor(req *request.Request, action button.Action) (func(*request.Request, button.Button) error, error) {
	if handler, ok := buttonHandlers[action]; ok {
		return handler, nil
	}
	if handler, ok := moderatorButtonHandlers[action]; ok {
		return handler, req.NeedModerator()
	}
	if handler, ok := adminButtonHandlers[action]; ok {
		return handler, req.NeedAdmin()
	}
	return nil, refusal.UnknownButton
}

// typed takes a DM, which is a move unless it is a greeting or opens with a command.
func typed(req *request.Request, text chat.Text) error {
	if err := checkLength(text.Body); err != nil {
		return err
	}
	if err := commands.ResumeDMs(req, text); err != nil {
		return err
	}
	if render.IsGreeting(text.Body) {
		return commands.Menu(req)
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
	id, _ := button.Decode(form.Form)
	handler, known := formHandlers[id.Action]
	if !known {
		return refusal.UnknownButton
	}
	req.TakeForm(form)
	// A form takes the same rank as the button that opens it.
	if _, err := handlerFor(req, id.Action); err != nil {
		return err
	}
	return handler(req, id, form)
}

func checkLength(text string) error {
	if utf8.RuneCountInString(text) > maxText {
		return refusal.TooLong.Past(maxText)
	}
	return nil
}
