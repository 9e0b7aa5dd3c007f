package admin

import (
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/manage"
)

// Manage opens an event to a moderator, or with no id lists the server's.
func Manage(c *call.Call, command chat.Command) (err error) {
	menu := button.Button{Action: button.Moderate}
	if typed := command.Arg(chat.OptID); typed != "" {
		if menu.ID, err = parseID(typed); err != nil {
			return err
		}
	}
	return manage.Press(c, menu)
}
