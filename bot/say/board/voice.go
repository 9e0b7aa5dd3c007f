// Package board makes the cards of a match: its invitation, its board, its DMs, its result and its rules.
package board

import (
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
)

type (
	args    = games.Args
	phrase  = games.Phrase
	number  = games.Int
	literal = games.Literal
	line    = chat.Line
)

// Voice makes matches' cards in one language.
type Voice struct{ kit.Voice }
