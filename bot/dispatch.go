package bot

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"handplay/bot/admin"
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/pages"
	"handplay/bot/play"
	"handplay/bot/refusal"
)

// maxText is the most characters that the bot reads in one input.
const maxText = 2000

func dispatch(c *call.Call) error {
	switch action := c.In.Action.(type) {
	case chat.Press:
		c.ShowPass(action)
		return press(c, action.Button)
	case chat.Command:
		return runCommand(c, action)
	case chat.CommandLine:
		return commandLine(c, action)
	case chat.Typed:
		return typed(c, action.Text)
	case chat.Completion:
		return complete(c, action)
	case chat.HomeOpened:
		return pages.Home(c)
	case chat.Submission:
		return submit(c, action)
	case chat.Removed:
		return c.Servers.Removed(c.Actor.Server)
	default:
		return fmt.Errorf("unknown action %T", action)
	}
}

func press(c *call.Call, id chat.ButtonID) error {
	pressed, ok := button.Decode(id)
	if !ok {
		return refusal.UnknownButton
	}
	if pressed.Action == button.Run {
		return commandLine(c, chat.CommandLine{Root: chat.Hands, Text: chat.Text{Body: pressed.Arg}})
	}
	if handler, ok := buttonHandlers[pressed.Action]; ok {
		return handler(c, pressed)
	}
	handler, checkRank := moderatorButtonHandlers[pressed.Action], c.NeedModerator
	if handler == nil {
		handler, checkRank = adminButtonHandlers[pressed.Action], c.NeedAdmin
	}
	if handler == nil {
		return refusal.UnknownButton
	}
	if err := checkRank(); err != nil {
		return err
	}
	return handler(c, pressed)
}

// typed takes a DM, which is a move unless it opens with a command.
func typed(c *call.Call, text chat.Text) error {
	if err := checkLength(text.Body); err != nil {
		return err
	}
	if err := play.ResumeDMs(c, text); err != nil {
		return err
	}
	words := chat.Text{Body: strings.TrimPrefix(strings.TrimSpace(text.Body), "/"+string(chat.Hands)), Mentions: text.Mentions}
	command, mistake := chat.CommandLine{Root: chat.Hands, Text: words}.Parse(recogniser(c))
	if mistake != nil || len(command.Users) > 0 && strings.HasPrefix(words.Body, chat.MentionMark) {
		return play.Typed(c, text)
	}
	return runCommand(c, command)
}

func submit(c *call.Call, form chat.Submission) error {
	for field, value := range form.Values {
		if err := checkLength(value); err != nil {
			return call.InField(field, err)
		}
	}
	switch id, _ := button.Decode(form.Form); id.Action {
	case button.ChallengeForm:
		return call.InField(string(chat.OptOpponent), play.SubmitChallenge(c, form))
	case button.RulesForm:
		return admin.SubmitRules(c, id.Arg, form)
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
