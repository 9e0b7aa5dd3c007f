package driver

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/store"
)

// The signs that a card shows in any language.
const (
	LockSign   = "🔒" // beside a pick that is in
	TrophySign = "🏆" // on the line that names a winner
)

// View is a board, or a player's DM, read for how far its match or event has come.
type View struct {
	Message
	Of   store.ID
	Turn int // zero before the start
	// Awaited holds the handles, as Club makes them, of those who have still to move.
	Awaited []string
	Over    bool
}

var (
	whileOpen = []button.Action{button.Pick, button.Accept, button.Join, button.Cancel, button.Leave, button.Resign, button.DMMe, button.MatchRules}
	onAView   = append([]button.Action{button.Rematch, button.Review}, whileOpen...)
	// A line that begins with a health bar, in emoji or in the bot's own art. A released board has it after the name.
	livingBar = regexp.MustCompile(`(?m)^(🟩|🟥|:hp_high:|:hp_low:|\S+ ▰)`)
	// A board with too many players for bars gives only a score, as in "player1 7 HP · player2 0 HP".
	livingScore = regexp.MustCompile(`\b[1-9]\d* HP`)
	noHealth    = regexp.MustCompile(`(?m)^(⬛|:hp_empty:).*|player\d+\W+0 HP`)
	// Handles finds the people of a Club in a text.
	Handles = regexp.MustCompile(`player\d+`)
	// NewRating finds a rating and its change on a final board, with or without Discord's escapes.
	NewRating = regexp.MustCompile(`(\d+)\?? \\?\(\\?[+-]\d+`)
)

// Winner reads a final board. The handle is empty if the computer won.
func Winner(board string) (handle string, won bool) {
	_, headline, won := strings.Cut(board, TrophySign)
	headline, _, _ = strings.Cut(headline, "\n")
	return Handles.FindString(headline), won
}

// Subject is the match or event that a message's buttons act on, or zero.
func (m Message) Subject() store.ID {
	if controls := m.Controls(onAView...); controls != nil {
		return controls[0].ID
	}
	return 0
}

// readView takes what the message's last version was of, since a final one may have no button to say so.
func readView(m Message, of store.ID) View {
	if of = cmp.Or(m.Subject(), of); of == 0 || m.OnlyFor != nil || m.Deleted || m.Offers(button.Play) {
		return View{}
	}
	v := View{Message: m, Of: of, Over: !m.Offers(whileOpen...)}
	moves := m.Controls(button.Pick)
	if moves == nil && m.Room.Owner != nil && m.Offers(button.DMMe) {
		return View{} // a DM that is no longer kept up to date
	}
	if moves == nil {
		return v
	}
	v.Turn = moves[0].N
	if m.Offers(button.Start) {
		return v // a decision that anyone may still join awaits nobody
	}
	if owner := m.Room.Owner; owner == nil {
		v.Awaited = awaitedOn(m.Text)
	} else if !m.Shows(LockSign) {
		v.Awaited = []string{owner.Handle}
	}
	return v
}

// awaitedOn reads the line above a board's footer. It names who is awaited, unless that is all who are still in.
func awaitedOn(board string) []string {
	lines := strings.Split(strings.TrimSpace(board), "\n")
	if named := Handles.FindAllString(lines[max(0, len(lines)-2)], -1); named != nil {
		return named
	}
	fallen := Handles.FindAllString(strings.Join(noHealth.FindAllString(board, -1), "\n"), -1)
	all := slices.Compact(slices.Sorted(slices.Values(Handles.FindAllString(board, -1))))
	return slices.DeleteFunc(all, func(handle string) bool { return slices.Contains(fallen, handle) })
}

// Awaits reports whether the view asks a person for a move.
func (v View) Awaits(p *Person) bool { return slices.Contains(v.Awaited, p.Handle) }

// HasMove reports whether the view has taken in a person's move in a turn.
func (v View) HasMove(by *Person, turn int) bool {
	return v.Over || v.Turn > turn || v.Turn == turn && !v.Awaits(by)
}

// NeedsTarget reports whether a pick on a board leads to a second step, as while more than two have health left.
func (v View) NeedsTarget() bool {
	living := livingBar.FindAllString(v.Text, -1)
	if living == nil {
		living = livingScore.FindAllString(v.Text, -1)
	}
	return len(living) > 2
}

func (v View) isBehind(other View) bool {
	if v.Over || other.Over {
		return !v.Over
	}
	return cmp.Or(v.Turn-other.Turn, len(other.Awaited)-len(v.Awaited)) < 0
}
