package render

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/refusal"

	"handplay/games"
)

// commandLabels names the buttons that run a bare command. That of no command leads to the menu.
var commandLabels = map[chat.CommandName]games.MessageID{
	toMenu:              "menu.button",
	chat.CmdPlay:        "button.my_matches",
	chat.CmdResign:      "button.resign",
	chat.CmdLeaderboard: "button.leaderboard",
	chat.CmdStats:       "menu.stats",
	chat.CmdRules:       "button.rules",
	chat.CmdSettings:    "button.settings",
	chat.CmdForget:      "button.erase",
	chat.CmdPrivacy:     "button.privacy",
	chat.CmdHelp:        "button.help",
}

const toMenu chat.CommandName = ""

// afterRefusal and afterSentence hold where someone goes next, where the menu is not the best way on or would not be offered.
var (
	afterRefusal = map[refusal.Code]chat.CommandName{
		refusal.NotPlaying: toMenu, refusal.NotInvited: toMenu, refusal.Full: toMenu, refusal.AlreadyOver: toMenu,
		refusal.TooManyOpen: chat.CmdPlay, refusal.NoCoaching: chat.CmdPlay, refusal.Unplayable: chat.CmdResign,
		refusal.UnknownSeason: chat.CmdLeaderboard, refusal.TooManyBlocked: chat.CmdSettings, refusal.NothingStored: chat.CmdPrivacy,
	}
	afterSentence = map[Sentence]chat.CommandName{
		BoardDelayed: chat.CmdPlay, YouResigned: toMenu, Forgotten: toMenu, ChallengeOpened: toMenu, DMRefused: chat.CmdPlay,
		Voided: chat.CmdLeaderboard, SeasonStarted: chat.CmdLeaderboard,
	}
)

// WithWayOn gives a button for the menu to a card that has nothing to press.
func (r Renderer) WithWayOn(card chat.Card) chat.Card {
	if slices.ContainsFunc(card.Sections, func(s chat.Section) bool { return s.Beside != nil || s.Menu != nil || len(s.Buttons) > 0 }) {
		return card
	}
	card.Sections = append(slices.Clip(card.Sections), chat.Section{Buttons: Rows(r.commandButtons(toMenu))})
	return card
}

func (r Renderer) commandButtons(commands ...chat.CommandName) (buttons []chat.Button) {
	for _, command := range commands {
		buttons = append(buttons, r.CommandButton(games.Say(commandLabels[command], nil), chat.Ordinary, command))
	}
	return buttons
}

func (r Renderer) menuButton() chat.Button { return r.commandButtons(toMenu)[0] }

// onward ends a card with buttons for some commands.
func (r Renderer) onward(card chat.Card, commands ...chat.CommandName) chat.Card {
	card.Sections[len(card.Sections)-1].Buttons = Rows(r.commandButtons(commands...))
	return card
}

func (r Renderer) playButton(game games.Game) chat.Button {
	return r.CommandButton(games.Say("button.play", games.Args{"Game": game.Info().Title()}), chat.Primary, chat.CmdChallenge, string(game.Info().ID))
}
