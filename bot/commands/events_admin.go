package commands

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/request"
)

// Manage opens an event to a moderator, or with no id lists the server's.
func Manage(req *request.Request, command chat.Command) (err error) {
	menu := button.Button{Action: button.Moderate}
	if typed := command.Arg(chat.OptID); typed != "" {
		if menu.ID, err = parseID(typed); err != nil {
			return err
		}
	}
	return PressManage(req, menu)
}
