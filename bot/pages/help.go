// Package pages handles the inputs that show someone a page of their own: help, rules, standings, settings and Home.
package pages

import (
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/people"
)

func Privacy(c *call.Call, _ chat.Command) error {
	c.Tell(c.Voice.Privacy(people.TraceLife, c.PrivacyURL, c.SupportURL))
	return nil
}

func Help(c *call.Call, _ chat.Command) error {
	c.Tell(c.Voice.Help(c.Games, c.Rank()))
	return nil
}

// AdminHelp tells the sender's commands, or a moderator's if the button's N is that rank.
func AdminHelp(c *call.Call, pressed button.Button) error {
	rank := c.Rank()
	if rank == chat.Member {
		// The platform may not have been able to say, or this may be a DM, so it is asked.
		if err := c.NeedModerator(); err != nil {
			return err
		}
		rank = chat.Administrator
	}
	if chat.Rank(pressed.N) == chat.Moderator {
		rank = chat.Moderator
	}
	c.Retell(c.Voice.AdminHelp(rank))
	return nil
}
