package commands

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/request"
)

func Privacy(req *request.Request, _ chat.Command) error {
	req.Answer(req.Render.Privacy(people.TombstoneLife, req.PrivacyURL, req.SupportURL))
	return nil
}

func Help(req *request.Request, _ chat.Command) error {
	req.Answer(req.Render.Help(req.Games, req.Rank()))
	return nil
}

// AdminHelp tells the sender's commands, or a moderator's if the button's N is that rank.
func AdminHelp(req *request.Request, pressed button.Button) error {
	rank := req.Rank()
	if rank == chat.Member {
		// The platform may not have been able to say, or this may be a DM, so it is asked.
		if err := req.NeedModerator(); err != nil {
			return err
		}
		rank = chat.Administrator
	}
	if chat.Rank(pressed.N) == chat.Moderator {
		rank = chat.Moderator
	}
	req.AnswerInPlace(req.Render.AdminHelp(rank))
	return nil
}
