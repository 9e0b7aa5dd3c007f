package render

import (
	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

// Settings shows a player's own settings.
func (r Renderer) Settings(player *store.Player, pings PingSetting, people People) chat.Card {
	setting := func(state, label games.MessageID, change ...string) chat.Section {
		section := r.Section(state, nil)
		section.Divided, section.Buttons = true, Rows([]chat.Button{r.CommandButton(games.Say(label, nil), chat.Ordinary, chat.CmdSettings, change...)})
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
	blocked := chat.Section{Divided: true, Lines: []chat.Line{r.blocked(player.Blocked, people)}}
	buttons := []chat.Button{r.CommandButton(games.Say("menu.block", nil), chat.Ordinary, chat.CmdSettings, "block")}
	if len(player.Blocked) > 0 {
		buttons = append(buttons, r.CommandButton(games.Say("menu.unblock", nil), chat.Ordinary, chat.CmdSettings, "unblock"))
	}
	blocked.Buttons = Rows(append(buttons, r.commandButtons(chat.CmdPrivacy, toMenu)...))
	return r.Titled(r.Text("account.title", nil), dms, challenges, r.pingSetting(pings), r.languageSetting(player.Language), blocked)
}

func (r Renderer) blocked(players []store.PlayerNo, people People) chat.Line {
	const shown = 3
	switch more := len(players) - shown; {
	case len(players) == 0:
		return r.Line("menu.blocked_nobody", nil)
	case more > 0:
		return r.Line("account.blocked_many", games.Args{"Players": r.Mentions(people, players[more:]), "Count": games.Int(more)})
	default:
		return r.Line("account.blocked", games.Args{"Players": r.Mentions(people, players)})
	}
}

// ConfirmForget asks before erasing a player.
func (r Renderer) ConfirmForget(player *store.Player) chat.Card {
	forget := button.Button{Action: button.ConfirmForget, ID: store.ID(player.No)}
	question := games.Say("account.confirm_forget", games.Args{"Name": games.Say("name.forgotten", nil)})
	if len(player.Open) > 0 {
		question = games.Together(question, games.Say("account.forget_resigns", nil))
	}
	return r.Confirm(forget, question.ID, question.Args)
}
