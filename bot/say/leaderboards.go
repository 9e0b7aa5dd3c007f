package say

import (
	"handplay/bot/chat"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Leaderboards shows one game's page, or the top of several.
func (v Voice) Leaderboards(pages []standings.Page, people People) chat.Card {
	boards := Leaderboards(pages, people)
	if len(boards) > 1 {
		return v.Tops(boards)
	}
	return v.Leaderboard(boards[0])
}

// Medallists lists the first three of each game.
func (v Voice) Medallists(medals []store.Medal, catalog games.Catalog, people People) []chat.Section {
	return v.podium(medals, catalog, people)
}
