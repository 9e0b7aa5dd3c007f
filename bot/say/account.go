package say

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

// Settings shows a player's own settings.
func (v Voice) Settings(player *store.Player, people People) chat.Card {
	var section chat.Section
	var buttons []chat.Button
	show := func(state, change games.MessageID, command ...string) {
		section.Lines = append(section.Lines, v.Line(state, nil))
		buttons = append(buttons, v.Run(games.Say(change, nil), chat.Ordinary, chat.CmdSettings, command...))
	}
	if player.DMsOff {
		show("account.dms_off", "button.dms_on", "dms", games.On)
	} else {
		show("account.dms_on", "button.dms_off", "dms", games.Off)
	}
	if player.ChallengesOff {
		show("account.challenges_off", "button.challenges_on", "challenges", games.On)
	} else {
		show("account.challenges_on", "button.challenges_off", "challenges", games.Off)
	}
	section.Lines, section.Buttons = append(section.Lines, v.blocked(player.Blocked, people)), kit.Rows(buttons)
	return v.Titled(v.Text("account.title", nil), section)
}

func (v Voice) blocked(players []store.PlayerNo, people People) line {
	const shown = 30
	switch more := len(players) - shown; {
	case len(players) == 0:
		return v.Line("account.blocked_nobody", nil)
	case more > 0:
		return v.Line("account.blocked_many", args{"Players": v.Mentions(people, players[more:]), "Count": number(more)})
	default:
		return v.Line("account.blocked", args{"Players": v.Mentions(people, players)})
	}
}

// ConfirmForget asks before erasing a player.
func (v Voice) ConfirmForget(player *store.Player) chat.Card {
	forget := button.Button{Action: button.ConfirmForget, ID: store.ID(player.No)}
	question := games.Say("account.confirm_forget", args{"Name": games.Say("name.forgotten", nil)})
	if len(player.Open) > 0 {
		question = games.Together(question, games.Say("account.forget_resigns", nil))
	}
	return v.Confirm(forget, question.ID, question.Args)
}
