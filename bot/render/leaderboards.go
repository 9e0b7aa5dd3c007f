package render

import (
	"handplay/bot/chat"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Leaderboards shows one game's page, or the top of several.
func (r Renderer) Leaderboards(pages []standings.Page, people People) chat.Card {
	boards := Leaderboards(pages, people)
	if len(boards) > 1 {
		return r.Tops(boards)
	}
	return r.Leaderboard(boards[0])
}

// Medallists lists the first three of each game.
func (r Renderer) Medallists(medals []store.Medal, catalog games.Catalog, people People) []chat.Section {
	return r.podium(medals, catalog, people)
}
