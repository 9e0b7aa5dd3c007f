// Package say makes every card that the bot shows, from records and views, in the reader's
// language. It reads no store, and holds no wording: that is in say/locales. A match's cards
// are in say/board, and what all cards are made of is in say/kit.
package say

import (
	"strings"

	"handplay/bot/chat"
	"handplay/bot/say/board"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

type (
	args    = games.Args
	phrase  = games.Phrase
	number  = games.Int
	literal = games.Literal
	line    = chat.Line
)

// What callers hand to a Voice, or get from it.
type (
	// People names the players on a card.
	People = kit.People
	// Match is all that a match's cards are made from.
	Match = board.Match
	// Decision is what a match that is to find one loser adds to that.
	Decision = board.Decision
	// MatchCards makes one match's cards.
	MatchCards = board.MatchCards
	// Rules is a game under some terms.
	Rules = board.Rules
	// Mine is a match as one of its players knows it.
	Mine = board.Mine
	// Puzzle is what the card of the daily puzzle is made from.
	Puzzle = board.Puzzle
)

// Voice makes cards in one language.
type Voice struct{ board.Voice }

// In returns the voice of a locale, or of English if there is no such locale. It costs next to nothing.
func In(locale chat.Locale) Voice { return Voice{board.Voice{Voice: kit.In(locale)}} }

// ID spells the id that stands at the foot of a board.
func ID(id store.ID) string { return kit.ID(id) }

// Reason gives a short answer as plain text, for a place that shows nothing else.
func Reason(card chat.Card) string {
	var reason strings.Builder
	for _, run := range card.Sections[0].Lines[0] {
		reason.WriteString(chat.TextOf(run))
	}
	return reason.String()
}
