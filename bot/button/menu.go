package button

import (
	"strings"

	"handplay/games"
)

// Actions of the players' menu.
const (
	// Menu and PractiseWhich show the menu, and its list of games, in place of the card that was pressed.
	Menu          Action = "menu"
	PractiseWhich Action = "practise"
	// NewGame takes the NewGameStep N in setting up a game; see GamePlan.
	NewGame Action = "new"
	// Block is a menu of people, whom it blocks or unblocks as Arg says.
	Block Action = "block"
)

// GamePlan is what someone is setting up by tapping. Its rules are kept with the player.
type GamePlan struct {
	// Kind is ChallengePlan, DecisionPlan, an event's format, or the level of a practice.
	Kind string
	// Game is empty for the default one.
	Game games.ID
}

// The kinds of plan that are neither a format nor a level.
const (
	ChallengePlan = "challenge"
	DecisionPlan  = "decide"
)

// NewGameStep is what a NewGame button or menu does.
type NewGameStep int

// The steps. With Send and SendTo, the button's ID is a checksum of the rules that were shown.
const (
	ShowPlan NewGameStep = iota
	ChooseGame
	ChooseKind
	UsualRules
	Send
	// SendTo is the menu of people, or the form that asks for people and a channel.
	SendTo
)

// Button returns the button for one step.
func (p GamePlan) Button(step NewGameStep) Button {
	return Button{Action: NewGame, N: int(step), Arg: p.Kind + " " + string(p.Game)}
}

// GamePlan reads the plan of a NewGame button.
func (b Button) GamePlan() GamePlan {
	kind, game, _ := strings.Cut(b.Arg, " ")
	return GamePlan{kind, games.ID(game)}
}
