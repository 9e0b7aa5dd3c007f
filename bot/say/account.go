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
	setting := func(state, label games.MessageID, change ...string) chat.Section {
		section := v.Section(state, nil)
		section.Divided, section.Buttons = true, kit.Rows([]chat.Button{v.Run(games.Say(label, nil), chat.Ordinary, chat.CmdSettings, change...)})
		return section
	}
	dms := setting("account.dms_on", "button.dms_off", "dms", games.Off)
	if player.DMsOff {
		dms = setting("account.dms_off", "button.dms_on", "dms", games.On)
	}
	challenges := setting("account.challenges_on", "button.challenges_off", "challenges", games.Off)
	if player.ChallengesOff {
		challenges = setting("account.challenges_off", "button.challenges_on", "challenges", games.On)
	}
	blocked := chat.Section{Divided: true, Lines: []line{v.blocked(player.Blocked, people)}}
	if len(player.Blocked) > 0 {
		blocked.Lines = append(blocked.Lines, v.Line("account.unblock", nil))
	}
	return v.Titled(v.Text("account.title", nil), dms, challenges, v.languageSetting(player.Language), blocked)
}

func (v Voice) blocked(players []store.PlayerNo, people People) line {
	const shown = 8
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
