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
	c.Tell(c.Voice.Help(c.Games, c.In.SeemsAdmin))
	return nil
}

func AdminHelp(c *call.Call, _ button.Button) error {
	c.Retell(c.Voice.AdminHelp())
	return nil
}
