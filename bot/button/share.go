package button

import "strings"

// Share posts in the channel the card that another button shows; see Sharing.
const Share Action = "share"

// Sharing returns the button that shares what b shows.
func (b Button) Sharing() Button { return Button{Share, b.ID, b.N, string(b.Action) + " " + b.Arg} }

// Shared undoes Sharing.
func (b Button) Shared() Button {
	action, arg, _ := strings.Cut(b.Arg, " ")
	return Button{Action(action), b.ID, b.N, arg}
}
