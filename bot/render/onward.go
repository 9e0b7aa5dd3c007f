package render

import (
	"handplay/bot/chat"
	"handplay/bot/refusal"

	"handplay/games"
)

// commandLabels names the buttons that run a bare command. That of no command leads to the menu.
var commandLabels = map[chat.CommandName]games.MessageID{
	"":                  "button.start_a_game",
	chat.CmdPlay:        "button.my_matches",
	chat.CmdResign:      "button.resign",
	chat.CmdLeaderboard: "button.leaderboard",
	chat.CmdSettings:    "button.settings",
	chat.CmdForget:      "button.erase",
	chat.CmdPrivacy:     "button.privacy",
	chat.CmdHelp:        "button.help",
}

const toMenu chat.CommandName = ""

// afterRefusal and afterSentence hold where someone goes next, when the words leave them nothing else to do.
var (
	afterRefusal = map[refusal.Code]chat.CommandName{
		refusal.NotPlaying: toMenu, refusal.NotInvited: toMenu, refusal.SelfChallenge: toMenu, refusal.BotChallenge: toMenu,
		refusal.NotAMember: toMenu, refusal.NotTakingChallenges: toMenu, refusal.CoolingOff: toMenu, refusal.NoRematch: toMenu,
		refusal.NoInvitation: toMenu, refusal.Full: toMenu, refusal.AlreadyOver: toMenu, refusal.NoRecord: toMenu, refusal.UnknownButton: toMenu,
		refusal.TooManyOpen: chat.CmdPlay, refusal.NoCoaching: chat.CmdPlay, refusal.Unplayable: chat.CmdResign,
		refusal.UnknownSeason: chat.CmdLeaderboard, refusal.TooManyBlocked: chat.CmdSettings, refusal.NothingStored: chat.CmdPrivacy,
	}
	afterSentence = map[Sentence]chat.CommandName{
		BoardDelayed: chat.CmdPlay, YouResigned: toMenu, Voided: chat.CmdLeaderboard, SeasonStarted: chat.CmdLeaderboard,
	}
)

func (r Renderer) commandButtons(commands ...chat.CommandName) (buttons []chat.Button) {
	for _, command := range commands {
		buttons = append(buttons, r.CommandButton(games.Say(commandLabels[command], nil), chat.Ordinary, command))
	}
	return buttons
}

// onward ends a card with buttons for some commands.
func (r Renderer) onward(card chat.Card, commands ...chat.CommandName) chat.Card {
	card.Sections[len(card.Sections)-1].Buttons = Rows(r.commandButtons(commands...))
	return card
}

func (r Renderer) playButton(game games.Game) chat.Button {
	return r.CommandButton(games.Say("button.play", games.Args{"Game": game.Info().Title()}), chat.Primary, chat.CmdChallenge, string(game.Info().ID))
}
