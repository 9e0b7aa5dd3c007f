package say

import (
	"handplay/bot/chat"
	"handplay/bot/standings"
)

// Leaderboards shows one game's page, or the top of several.
func (v Voice) Leaderboards(pages []standings.Page, people People) chat.Card {
	boards := Leaderboards(pages, people)
	if len(boards) > 1 {
		return v.Tops(boards)
	}
	return v.Leaderboard(boards[0])
}
