package button

import (
	"strings"

	"handplay/store"
)

// The ways to run event ID, whose Arg is a Step. With no ID, Moderate shows page N of a server's events.
const (
	Manage   Action = "manage"   // as its host
	Moderate Action = "moderate" // as a moderator
)

// Step is a part of managing an event. The empty one is its menu.
type Step string

// The steps. All but the two lists ask before they act.
const (
	StepStart      Step = "start"
	StepWhomToDrop Step = "drops" // page N
	StepDrop       Step = "drop"  // player N
	StepWhoToHost  Step = "hosts" // page N
	StepHandOver   Step = "host"  // to player N
	StepLastTime   Step = "last"
	StepEnd        Step = "end"
)

// To returns the button for another step in the same event.
func (b Button) To(step Step, n int) Button { return Button{b.Action, b.ID, n, string(step)} }

// Confirmed returns the button that takes this step without asking again.
func (b Button) Confirmed() Button { return b.To(Step(b.Arg+"!"), b.N) }

// Step reads the step of a Manage or Moderate button.
func (b Button) Step() (step Step, confirmed bool) {
	name, confirmed := strings.CutSuffix(b.Arg, "!")
	return Step(name), confirmed
}

// Player reads whom a step concerns, or zero.
func (b Button) Player() store.PlayerNo {
	if step, _ := b.Step(); step != StepDrop && step != StepHandOver {
		return 0
	}
	return store.PlayerNo(max(b.N, 0))
}
